export const FOLDER_KINDS = ["source", "static", "prebuilt"] as const;
