import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from './classes.ts';

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
  /** What is wrong with the value. It is shown under the field. */
  error?: string;
}

interface Range {
  min: number;
  max: number;
  step?: number;
}

interface FrameProps {
  id: string;
  label: string;
  error?: string;
  stacked?: boolean;
  children: ComponentChildren;
}

function Field({ id, label, error, stacked, children }: FrameProps): VNode {
  return (
    <div class={classes('field', stacked && 'stacked')}>
      <label for={id}>{label}</label>
      {children}
      {error && (
        <span class="field-error" id={`${id}-error`} role="alert">
          {error}
        </span>
      )}
    </div>
  );
}

function inputAttributes(id: string, { error }: { error?: string }) {
  const fault = error ? { 'aria-invalid': true, 'aria-describedby': `${id}-error` } : {};
  return { id, ...fault };
}

/** The value is NaN while the field holds no number. */
export function NumberField(props: FieldProps<number> & Range): VNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  // The text is replaced only when it means another number, so half-typed ones are left alone.
  useLayoutEffect(() => {
    if (input.current && !Object.is(input.current.valueAsNumber, props.value)) {
      input.current.value = Number.isNaN(props.value) ? '' : String(props.value);
    }
  });
  return (
    <Field id={id} label={props.label} error={props.error}>
      <input
        {...inputAttributes(id, props)}
        ref={input}
        type="number"
        inputMode="numeric"
        min={props.min}
        max={props.max}
        step={props.step}
        onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
      />
    </Field>
  );
}

interface TextOptions {
  placeholder?: string;
  maxLength?: number;
  autocapitalize?: 'characters';
}

export function TextField(props: FieldProps<string> & TextOptions): VNode {
  const id = useId();
  const { label, error, onChange, ...attributes } = props;
  return (
    <Field id={id} label={label} error={error}>
      <input
        {...inputAttributes(id, props)}
        {...attributes}
        type="text"
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

interface TextAreaOptions {
  autoFocus?: boolean;
  onPaste?(event: ClipboardEvent): void;
}

export function TextArea(props: FieldProps<string> & TextAreaOptions): VNode {
  const id = useId();
  return (
    <Field id={id} label={props.label} error={props.error} stacked>
      <textarea
        {...inputAttributes(id, props)}
        rows={8}
        // biome-ignore lint/a11y/noAutofocus: it names the field that a dialog opens on
        autoFocus={props.autoFocus}
        value={props.value}
        spellcheck={false}
        onPaste={props.onPaste}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

export function Slider(props: FieldProps<number> & Range & { valueText?: string }): VNode {
  const id = useId();
  return (
    <Field id={id} label={props.label} error={props.error}>
      <input
        {...inputAttributes(id, props)}
        type="range"
        min={props.min}
        max={props.max}
        step={props.step}
        value={props.value}
        aria-valuetext={props.valueText}
        onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
      />
      {props.valueText && (
        <span class="field-value" aria-hidden="true">
          {props.valueText}
        </span>
      )}
    </Field>
  );
}
