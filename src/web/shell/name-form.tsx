import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { ValueError } from "../../engine/errors.ts";

interface NameFormProps {
  readonly question: string;
  /** The word on the button. */
  readonly verb?: string;
  /** The name that the player last gave. */
  readonly lastName?: string;
  /** Rejects with a ValueError for a name that cannot be used. */
  onSave(name: string): Promise<void>;
}

export function NameForm({
  question,
  verb = "Save",
  lastName = "",
  onSave,
}: NameFormProps): JSX.Element {
  const id = useId();
  const [name, setName] = useState(lastName);
  const [refusal, setRefusal] = useState("");
  const [isSaved, setSaved] = useState(false);
  const [isSaving, setSaving] = useState(false);

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (isSaving) return;
    setSaving(true);
    try {
      await onSave(name);
      setSaved(true);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      setRefusal(error.message);
    } finally {
      setSaving(false);
    }
  }

  if (isSaved) {
    return (
      <p class="why" role="status">
        Well done, <bdi>{name.trim()}</bdi>. The high score is yours.
      </p>
    );
  }
  return (
    <form class="name-form" onSubmit={save} onKeyDown={(event) => event.stopPropagation()}>
      <label class="why" for={id}>
        {question}
      </label>
      <input
        id={id}
        type="text"
        autocomplete="nickname"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class="btn" aria-disabled={isSaving}>
        {verb}
      </button>
      {refusal && !isSaving && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
    </form>
  );
}
