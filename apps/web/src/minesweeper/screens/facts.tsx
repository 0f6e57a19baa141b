import { Fragment, type VNode } from 'preact';

/** Names and their values, in two columns. */
export function Facts({ facts }: { facts: readonly (readonly string[])[] }): VNode {
  return (
    <dl class="facts">
      {facts.map(([name, value]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
