import '../../../tests/acceptance/players.test.js';
import '../../../tests/acceptance/rounds.test.js';
import '../../../tests/acceptance/moves.test.js';
