import type { ButtonHTMLAttributes, ComponentChildren, VNode } from 'preact';
import { hrefTo } from '../routing/router.ts';
import { type PixelArt, sizeOf } from '../stage/pixel-art.ts';
import { classes } from './classes.ts';
import { PixelImage } from './pixel-image.tsx';

interface Look {
  /** The action that the screen leads to. */
  primary?: boolean;
  icon?: PixelArt;
  class?: string;
  children?: ComponentChildren;
}

interface ButtonProps extends Look, Omit<ButtonHTMLAttributes<HTMLButtonElement>, keyof Look> {
  /** Makes it a switch that stays down while true. */
  pressed?: boolean;
  /** Names a button that has no text. */
  label?: string;
}

/** Icons up to this many pixels high are doubled. */
const SMALL_ICON = 12;

export function Button(props: ButtonProps): VNode {
  const { primary, icon, pressed, label, children, class: extra, ...attributes } = props;
  return (
    <button
      type="button"
      class={classes('button', primary && 'primary', children === undefined && 'square', extra)}
      aria-pressed={pressed}
      aria-label={label}
      title={label}
      {...attributes}
    >
      {icon && <Icon art={icon} />}
      {children}
    </button>
  );
}

/** A link to a route, in the shape of a button. */
export function LinkButton(props: Look & { to: string }): VNode {
  return (
    <a class={classes('button', props.primary && 'primary', props.class)} href={hrefTo(props.to)}>
      {props.icon && <Icon art={props.icon} />}
      {props.children}
    </a>
  );
}

export function Icon({ art }: { art: PixelArt }): VNode {
  return <PixelImage art={art} scale={sizeOf(art).height <= SMALL_ICON ? 2 : 1} />;
}
