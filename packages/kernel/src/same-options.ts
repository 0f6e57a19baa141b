import { quote } from './error.ts';
import { badOption } from './options.ts';

type Data = Readonly<Record<string, unknown>>;

/** Each config as text, made once, so that copying among many sims allocates nothing. */
const texts = /* @__PURE__ */ new WeakMap<object, string>();

function textOf(config: object): string {
  const known = texts.get(config);
  if (known !== undefined) return known;
  const text = JSON.stringify({ ...config, seed: 0 });
  texts.set(config, text);
  return text;
}

/** What `copyFrom` asks of two configs. It names the first option that differs, the seed apart. */
export function checkSameOptions(own: object, source: object): void {
  if (textOf(own) === textOf(source)) return;
  compare({ ...own, seed: 0 }, { ...source, seed: 0 }, "the source's ");
}

function compare(own: Data, source: Data, path: string): void {
  for (const key in { ...own, ...source }) {
    const [ours, theirs] = [own[key], source[key]];
    if (ours === theirs) continue;
    if (typeof ours !== 'object' || typeof theirs !== 'object') {
      throw badOption(path + key, `${quote(ours)}, as in this sim`, theirs);
    }
    compare(ours as Data, theirs as Data, `${path}${key}.`);
  }
}
