export const mistakesOf = (_: unknown) => [];
