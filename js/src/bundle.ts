/** The two ways in: a notebook's widget, and a saved page. */
export { showWidget } from "./hosts/notebook";
export { showPage } from "./hosts/page";
