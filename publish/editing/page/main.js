// The editor. Each of these adds a view, in this order.

import { render } from "../store.js";
import "./frame.js";
import "./card.js";
import "./layout-view.js";
import "./columns-view.js";
import "./output-view.js";

render();
