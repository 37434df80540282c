import { Failure } from "@tagmill/batch";

if (!(new Failure("a cause") instanceof Error)) throw new Error("wrong failure");
