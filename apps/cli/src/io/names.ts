/** The item of `names` that `name` stands for, whatever its letter case, dashes or padding. */
export function findName<Name extends string>(
  names: readonly Name[],
  name: string,
): Name | undefined {
  const fold = (text: string): string => text.trim().toLowerCase().replace(/[-_]/g, '');
  return names.find((candidate) => fold(candidate) === fold(name));
}
