/** The bytes contradict their label, their encoding cannot be told, or the one that was asked for does not exist. */
export class EncodingError extends Error {
  override readonly name = "EncodingError";
}
