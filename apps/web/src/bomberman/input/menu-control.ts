// Works menus with the arrow keys or a gamepad, moving the focus by where controls are on screen.

import type { Direction } from '@games/bomberman-core';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isForGame } from '../../shell/keys.ts';
import { shellOverlayOpen, startMenuOpen } from '../../shell/overlay.ts';
import { keyBindings } from '../saves/settings.ts';
import { slotOf } from './bindings.ts';
import type { PadControl } from './gamepad-layout.ts';
import { listenToGamepads } from './gamepads.ts';

const FOCUSABLE = ':is(button, select, input, a[href]):not(:disabled, [tabindex="-1"])';
const HEADINGS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const ARROW_KEYS: Record<string, Direction> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
/** Being out of line counts for this much more than being far away. */
const SIDEWAYS_COST = 4;
const SCROLL_PIXELS = 120;
/** Presses less than this far apart are still meant for the game. */
export const QUIET_MS = 800;

/** Lets gamepads work the menu that matches `selector`, or a dialog above it. */
export function useGamepadMenu(selector: string): void {
  useLayoutEffect(
    () =>
      listenToGamepads(({ control, down }) => {
        const menu = document.querySelector('dialog[open]') ?? document.querySelector(selector);
        const isReady = menu && !menu.matches('[data-locked="true"]') && !startMenuOpen.value;
        if (down && isReady) operate(menu, control);
      }),
    [selector],
  );
}

/** Lets the arrow keys and Esc work the menu that matches `selector`. */
export function useKeyboardMenu(selector: string): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const menu = document.querySelector(selector);
      if (!menu || event.defaultPrevented) return;
      const direction = ARROW_KEYS[event.code];
      if (event.code === 'Escape' && !event.repeat && !shellOverlayOpen.value) {
        event.preventDefault();
        operate(menu, 'back');
      } else if (direction && (isForGame(event) || isInput(event.target, 'checkbox'))) {
        if (moveFocus(menu, direction)) event.preventDefault();
      }
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [selector]);
}

/**
 * For a menu that appears in the heat of play. It stays locked, ignoring the game's keys, gamepads
 * and touches, until there has been none for `QUIET_MS`. The mouse is no game control, and works.
 */
export function useInputLock(startsLocked: boolean): boolean {
  const [isLocked, setLocked] = useState(startsLocked);
  useLayoutEffect(() => {
    if (!isLocked) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ignore = (event?: Event): void => {
      event?.preventDefault();
      clearTimeout(timer);
      timer = setTimeout(() => setLocked(false), QUIET_MS);
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const isPress = event.key === 'Enter' || event.key === ' ';
      if (isForGame(event) && (isPress || slotOf(keyBindings.value, event.code))) ignore(event);
    };
    const listening = new AbortController();
    const options = { capture: true, passive: false, signal: listening.signal };
    addEventListener('keydown', onKeyDown, options);
    addEventListener('touchstart', ignore, options);
    const stopPads = listenToGamepads(
      ({ control, down }) => down && control !== 'start' && ignore(),
    );
    ignore();
    return () => {
      listening.abort();
      stopPads();
      clearTimeout(timer);
    };
  }, [isLocked]);
  return isLocked;
}

/** Going back is a `cancel` event on the menu, as it is on a dialog. */
function operate(menu: Element, control: PadControl): void {
  const focused = menu.querySelector<HTMLElement>(`${FOCUSABLE}:focus`);
  if (control === 'back') {
    menu.dispatchEvent(new Event('cancel'));
  } else if (control === 'start') {
    menu.querySelector<HTMLElement>('[data-default]')?.click();
  } else if (control === 'bomb') {
    if (focused) activate(focused);
    else moveFocus(menu, 'down');
  } else if (isInput(focused, 'range') && (control === 'left' || control === 'right')) {
    focused.stepUp(HEADINGS[control][0]);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (!moveFocus(menu, control)) {
    // A long page with few controls, such as the help, can then still be read.
    menu.closest('.bomb-overlay')?.scrollBy(0, HEADINGS[control][1] * SCROLL_PIXELS);
  }
}

/** A gamepad cannot work the browser's own pop-up list, so a list steps to its next choice. */
function activate(element: HTMLElement): void {
  if (element instanceof HTMLSelectElement) {
    element.selectedIndex = (element.selectedIndex + 1) % element.length;
    element.dispatchEvent(new Event('change', { bubbles: true }));
  } else {
    element.click();
  }
}

function isInput(target: EventTarget | null, type: string): target is HTMLInputElement {
  return target instanceof HTMLInputElement && target.type === type;
}

/** Says whether there was a control that way. */
function moveFocus(menu: Element, direction: Direction): boolean {
  const items = [...menu.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (item) => item.offsetParent !== null,
  );
  const from = items.find((item) => item === document.activeElement);
  const target = from ? nearest(from, items, direction) : items[0];
  target?.focus({ focusVisible: true });
  return target !== undefined;
}

function nearest(from: Element, items: HTMLElement[], way: Direction): HTMLElement | undefined {
  const [x, y] = HEADINGS[way];
  const start = from.getBoundingClientRect();
  const costOf = (item: Element): number => {
    const box = item.getBoundingClientRect();
    const gapX = Math.max(box.left - start.right, start.left - box.right);
    const gapY = Math.max(box.top - start.bottom, start.top - box.bottom);
    const [gapAhead, gapAside] = x === 0 ? [gapY, gapX] : [gapX, gapY];
    const isAhead = (box.x - start.x) * x + (box.y - start.y) * y > 0 && gapAhead > -1;
    return isAhead ? gapAhead + Math.max(0, gapAside) * SIDEWAYS_COST : Infinity;
  };
  return items
    .filter((item) => costOf(item) < Infinity)
    .sort((one, other) => costOf(one) - costOf(other))[0];
}
