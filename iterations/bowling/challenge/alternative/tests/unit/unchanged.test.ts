import '../../../../tests/unit/frame.test.js';
import '../../../../tests/unit/last-frame.test.js';
import '../../../../tests/unit/rack.test.js';
