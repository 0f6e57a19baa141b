import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Group } from './panels.tsx';

interface Option<T> {
  value: T;
  label: string;
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly Option<T>[];
  onChange(value: T): void;
}

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps): VNode {
  return (
    <label class="choice">
      <input
        type="checkbox"
        checked={checked}
        onChange={(e) => onChange(e.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function RadioGroup<T>(props: ChoiceProps<T> & { row?: boolean }): VNode {
  const name = useId();
  return (
    <Group label={props.label}>
      <div class={props.row ? 'choices-across' : 'choices-down'}>
        {props.options.map(({ value, label }) => (
          <label class="choice" key={String(value)}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </Group>
  );
}

export function Select<T>({ label, value, options, onChange }: ChoiceProps<T>): VNode {
  const id = useId();
  const choose = (index: number): void => {
    const option = options[index];
    if (option) onChange(option.value);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <span class="select">
        <select
          id={id}
          value={String(value)}
          onChange={(event) => choose(event.currentTarget.selectedIndex)}
        >
          {options.map((option) => (
            <option key={String(option.value)} value={String(option.value)}>
              {option.label}
            </option>
          ))}
        </select>
      </span>
    </div>
  );
}

interface TabsProps<T> extends Pick<ChoiceProps<T>, 'label' | 'value' | 'onChange'> {
  tabs: readonly Option<T>[];
  /** The panel of the chosen tab. */
  children?: ComponentChildren;
}

export function Tabs<T>({ label, value, tabs, onChange, children }: TabsProps<T>): VNode {
  const id = useId();
  const chosen = tabs.findIndex((tab) => tab.value === value);

  function moveByKey(event: KeyboardEvent): void {
    const wanted = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const tab = document.getElementById(`${id}-${(wanted + tabs.length) % tabs.length}`);
    tab?.focus();
    tab?.click();
  }

  return (
    <div class="tabs">
      <div role="tablist" aria-label={label} onKeyDown={moveByKey}>
        {tabs.map((tab, index) => (
          <button
            key={String(tab.value)}
            type="button"
            role="tab"
            id={`${id}-${index}`}
            aria-selected={index === chosen}
            aria-controls={id}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => onChange(tab.value)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div role="tabpanel" id={id} aria-labelledby={`${id}-${chosen}`}>
        {children}
      </div>
    </div>
  );
}
