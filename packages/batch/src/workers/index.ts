export { Overloaded, Pool } from "./pool.js";
