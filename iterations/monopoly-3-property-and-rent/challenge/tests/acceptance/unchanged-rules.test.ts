import '../../../tests/acceptance/players.test.js';
import '../../../tests/acceptance/rounds.test.js';
import '../../../tests/acceptance/doubles.test.js';
import '../../../tests/acceptance/board.test.js';
import '../../../tests/acceptance/buying.test.js';
import '../../../tests/acceptance/rent.test.js';
import '../../../tests/acceptance/special-squares.test.js';
