import type { VNode } from 'preact';
import { words } from '../i18n/words.ts';
import { closeShellDialog, shellDialog } from '../overlay.ts';
import { Button } from './buttons.tsx';
import { Dialog } from './window.tsx';

interface Question<Choice extends string> {
  title: string;
  text: string;
  /** The label of each choice's button. */
  choices: Record<Choice, string>;
  /** The label of the button that chooses nothing. "Cancel" unless given. */
  cancel?: string;
}

/**
 * Asks in a modal dialog, which pauses the game. No button has the focus at first, so a key that
 * was meant for the game answers nothing. Resolves with `undefined` if the player declines.
 */
export function ask<Choice extends string>(
  question: Question<Choice>,
): Promise<Choice | undefined> {
  return new Promise((resolve) => {
    const answer = (choice?: Choice): void => {
      resolve(choice);
      closeShellDialog();
    };
    const buttons = (Object.keys(question.choices) as Choice[]).map((choice) => (
      <Button key={choice} onClick={() => answer(choice)}>
        {question.choices[choice]}
      </Button>
    ));
    const actions = (
      <>
        {buttons}
        <Button onClick={() => answer()}>{question.cancel ?? words.value.cancel}</Button>
      </>
    );
    const dialog: VNode = (
      <Dialog key={question} title={question.title} onClose={answer} actions={actions}>
        <p>{question.text}</p>
      </Dialog>
    );
    shellDialog.value = dialog;
    // Back, or another dialog, may close this one unanswered.
    const stopWatching = shellDialog.subscribe((shown) => {
      if (shown === dialog) return;
      stopWatching();
      resolve(undefined);
    });
  });
}
