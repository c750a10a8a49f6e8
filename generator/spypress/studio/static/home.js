// The first page of an empty folder, which may still have unsaved work.

import "./unsaved.js";
