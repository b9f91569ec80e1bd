export type Art = object;
