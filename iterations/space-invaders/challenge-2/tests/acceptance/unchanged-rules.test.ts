import '../../../tests/acceptance/bombardment.test.js';
