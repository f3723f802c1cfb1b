const MODIFIERS = [
  ['ctrlKey', 'ControlLeft', 'ControlRight'],
  ['altKey', 'AltLeft', 'AltRight'],
  ['metaKey', 'MetaLeft', 'MetaRight'],
] as const;

const BUTTON_KEYS = /^(Space|Enter|NumpadEnter)$/;
const SLIDER_KEYS = /^(Arrow|Page|Home$|End$)/;
const RADIO_KEYS = /^(Arrow|Space$)/;

/** The keys that work each kind of `<input>`. The kinds not listed take text. */
const INPUT_KEYS: Partial<Record<string, RegExp>> = {
  button: BUTTON_KEYS,
  checkbox: BUTTON_KEYS,
  color: BUTTON_KEYS,
  file: BUTTON_KEYS,
  image: BUTTON_KEYS,
  reset: BUTTON_KEYS,
  submit: BUTTON_KEYS,
  radio: RADIO_KEYS,
  range: SLIDER_KEYS,
};

/** `event.target` stops at the host of a shadow root; the path goes inside. */
function focusedElement(event: KeyboardEvent): Partial<HTMLInputElement> {
  return (event.composedPath?.()[0] ?? event.target ?? {}) as Partial<HTMLInputElement>;
}

export function isTyping(event: KeyboardEvent): boolean {
  const { tagName, type = 'text', isContentEditable } = focusedElement(event);
  if (tagName === 'INPUT') return !INPUT_KEYS[type];
  return Boolean(event.isComposing || isContentEditable) || tagName === 'TEXTAREA' || tagName === 'SELECT';
}

/** Whether the key would press the focused button, tick its box or move its slider. */
export function worksFocusedControl(event: KeyboardEvent): boolean {
  const { tagName, type = 'text' } = focusedElement(event);
  if (tagName === 'INPUT') return INPUT_KEYS[type]?.test(event.code) ?? false;
  return (tagName === 'BUTTON' || tagName === 'SUMMARY') && BUTTON_KEYS.test(event.code);
}

/** Whether Ctrl, Alt or Cmd is down, other than as one of the game's own keys. */
export function isShortcut(event: KeyboardEvent, isPlayedWith: (code: string) => boolean): boolean {
  return MODIFIERS.some(([flag, left, right]) => event[flag] && !isPlayedWith(left) && !isPlayedWith(right));
}
