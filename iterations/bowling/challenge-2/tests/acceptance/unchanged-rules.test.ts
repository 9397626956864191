import '../../../challenge/tests/acceptance/tenpin.test.js';
import '../../../challenge/tests/acceptance/duckpin.test.js';
