import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { words } from '../i18n/words.ts';
import { openDialogs } from '../overlay.ts';
import { navigate } from '../routing/router.ts';
import type { PixelArt } from '../stage/pixel-art.ts';
import { Button, Icon } from './buttons.tsx';
import { classes } from './classes.ts';
import { crossGlyph } from './glyphs.ts';

interface WindowProps {
  title: string;
  icon?: PixelArt;
  /** `fit` wraps its content, `full` fills the desktop. */
  size?: 'fit' | 'full';
  class?: string;
  /** Goes to the desktop unless given. */
  onClose?(): void;
  children?: ComponentChildren;
}

const toDesktop = (): void => navigate('');

/** The one window on the desktop. Its title is the page's heading and the tab's name. */
export function Window(props: WindowProps): VNode {
  const { title, icon, size = 'fit', onClose = toDesktop } = props;
  const t = words.value;
  const id = useId();
  const frame = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  // Keyboards and screen readers start from the new window, unless its content took the focus.
  useLayoutEffect(() => {
    if (!frame.current?.contains(document.activeElement)) frame.current?.focus();
  }, []);

  // A game renders its window again with every move.
  const titleBar = useMemo(
    () => (
      <div class="title-bar">
        {icon && <Icon art={icon} />}
        <h1 id={id}>{title}</h1>
        <Button icon={crossGlyph} label={t.closeWindow} onClick={() => onClose()} />
      </div>
    ),
    [id, title, icon, onClose, t],
  );

  return (
    <section
      ref={frame}
      class={classes('window', size, props.class)}
      aria-labelledby={id}
      tabIndex={-1}
    >
      {titleBar}
      <div class="window-body">{props.children}</div>
    </section>
  );
}

interface DialogProps {
  title: string;
  onClose(): void;
  /** The buttons along the bottom. */
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

const FIRST_FOCUS = ['[autofocus]', '.dialog-actions .primary:enabled', '.window-body'];

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, children, class: extra }: DialogProps): VNode {
  const t = words.value;
  const id = useId();
  const frame = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = frame.current;
    if (!dialog) return undefined;
    dialog.showModal();
    FIRST_FOCUS.map((selector) => dialog.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
    openDialogs.value = [...openDialogs.value, dialog];
    return () => {
      openDialogs.value = openDialogs.value.filter((other) => other !== dialog);
      // Closing it before it is removed hands the focus back to where it was.
      dialog.close();
    };
  }, []);

  function cancel(event: Event): void {
    if (event.target !== frame.current) return;
    event.preventDefault();
    onClose();
  }

  return (
    <dialog ref={frame} class={classes('window', extra)} aria-labelledby={id} onCancel={cancel}>
      <div class="title-bar">
        <h2 id={id}>{title}</h2>
        <Button icon={crossGlyph} label={t.closeWindow} onClick={() => onClose()} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div class="window-body" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="dialog-actions">{actions}</div>}
    </dialog>
  );
}
