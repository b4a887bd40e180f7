// The page's entry under `trunk serve`.

import "../app.js";
import "./styles.js";
