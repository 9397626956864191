import '../../../../challenge/alternative/tests/unit/unchanged.test.js';
