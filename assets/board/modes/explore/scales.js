export { linearScale, logScale, percent } from "../../ui/scales.js";
