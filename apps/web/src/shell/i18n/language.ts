import { computed, type ReadonlySignal } from '@preact/signals';
import { settings } from '../settings.ts';

export type Language = 'en' | 'pl';

/** The first of the browser's languages that the app speaks. */
export function pickLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split('-')[0]);
  return codes.find((code) => code === 'en' || code === 'pl') ?? 'en';
}

export const language: ReadonlySignal<Language> = computed(() => {
  const chosen = settings.value.language;
  return chosen === 'auto' ? pickLanguage(globalThis.navigator?.languages ?? []) : chosen;
});

/** A dictionary that follows the current language. */
export function defineWords<T>(dictionaries: { en: T; pl: NoInfer<T> }): ReadonlySignal<T> {
  return computed(() => dictionaries[language.value]);
}

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

const PLURAL_RULES = { en: new Intl.PluralRules('en'), pl: new Intl.PluralRules('pl') };

/** The form of a word that goes with `count`. A form that is left out is `other`. */
export function plural(tongue: Language, count: number, forms: PluralForms): string {
  return forms[PLURAL_RULES[tongue].select(count)] ?? forms.other;
}

export function formatNumber(value: number, fractionDigits = 0): string {
  const text = value.toFixed(fractionDigits);
  return language.value === 'pl' ? text.replace('.', ',') : text;
}

export function formatDate(timestamp: number): string {
  return new Date(timestamp).toLocaleDateString(language.value, { dateStyle: 'medium' });
}

export function formatDateTime(timestamp: number): string {
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  return new Date(timestamp).toLocaleString(language.value, style);
}
