import '../../../tests/acceptance/1-frames.test.js';
import '../../../tests/acceptance/2-last-frame.test.js';
import '../../../tests/acceptance/3-players.test.js';
import '../../../tests/acceptance/4-refused-rolls.test.js';
import '../../../tests/acceptance/5-whole-games.test.js';
import '../../../tests/acceptance/6-layout.test.js';
