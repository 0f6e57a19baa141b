import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { classes } from './classes.ts';

interface PanelProps {
  class?: string;
  children?: ComponentChildren;
}

export function Toolbar(props: PanelProps): VNode {
  return <div class={classes('toolbar', props.class)}>{props.children}</div>;
}

export function StatusBar(props: PanelProps): VNode {
  return <div class={classes('status-bar', props.class)}>{props.children}</div>;
}

export function Well(props: PanelProps): VNode {
  return <div class={classes('well', props.class)}>{props.children}</div>;
}

export function Group(props: PanelProps & { label: string }): VNode {
  return (
    <fieldset class={classes('group', props.class)}>
      <legend>{props.label}</legend>
      {props.children}
    </fieldset>
  );
}

/** Pairs of a term and its value. */
export function Facts({ facts }: { facts: readonly (readonly string[])[] }): VNode {
  return (
    <dl class="facts">
      {facts.map(([term, value]) => (
        <Fragment key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
