export { Database } from "../hosts/database.js";
