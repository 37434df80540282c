export { Overloaded, Pool, type PoolOptions } from "./pool.js";
