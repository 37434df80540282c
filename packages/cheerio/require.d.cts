import type * as Module from "./dist/node.js" with { "resolution-mode": "import" };

export type * from "./dist/node.js" with { "resolution-mode": "import" };
export declare const load: typeof Module.load;
export declare const loadBuffer: typeof Module.loadBuffer;
export declare const stringStream: typeof Module.stringStream;
export declare const decodeStream: typeof Module.decodeStream;
export declare const contains: typeof Module.contains;
export declare const merge: typeof Module.merge;
