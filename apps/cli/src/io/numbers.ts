/** `1 game`, `1,000 games`. */
export function count(amount: number, noun: string): string {
  return `${formatInteger(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function formatPercent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

export function formatInteger(amount: number): string {
  return String(Math.round(amount)).replace(/\B(?=(\d{3})+$)/g, ',');
}
