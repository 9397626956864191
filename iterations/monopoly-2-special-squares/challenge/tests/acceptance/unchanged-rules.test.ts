import '../../../tests/acceptance/players.test.js';
import '../../../tests/acceptance/rounds.test.js';
import '../../../tests/acceptance/doubles.test.js';
import '../../../tests/acceptance/jail.test.js';
