// The classes of the events that a person causes: https://w3c.github.io/uievents/
import { builtin, define } from '../declare.js';
import { unnamedClass } from '../common/classes.js';
import { $construct_event, $dispatch, $entries, $host_event } from '../common/event_target.js';

define('globalThis', { MouseEvent: builtin('MouseEvent'), KeyboardEvent: builtin('KeyboardEvent') });

define(
  'MouseEvent',
  {
    '()': function (type, options) {
      $construct_event(this, new.target, type, options).$is_mouse = true;
    },
  },
  { parent: 'Event' },
);

define(
  'KeyboardEvent',
  {
    '()': function (type, options) {
      const { key = '', code = '' } = options ?? {};
      $construct_event(this, new.target, type, options, {
        key: `${key}`,
        code: `${code}`,
        ...$modifiers(options),
      });
    },
  },
  { parent: 'Event' },
);

define('MouseEvent.prototype', { '@@toStringTag': 'MouseEvent' }, { parent: 'Event.prototype' });

define('KeyboardEvent.prototype', { '@@toStringTag': 'KeyboardEvent' }, { parent: 'Event.prototype' });

define(
  'PointerEvent.prototype',
  { '@@toStringTag': 'PointerEvent', ...unnamedClass },
  { parent: 'MouseEvent.prototype' },
);

define(
  'InputEvent.prototype',
  { '@@toStringTag': 'InputEvent', ...unnamedClass },
  { parent: 'Event.prototype' },
);

define(
  'FocusEvent.prototype',
  { '@@toStringTag': 'FocusEvent', ...unnamedClass },
  { parent: 'Event.prototype' },
);

define(
  'SubmitEvent.prototype',
  { '@@toStringTag': 'SubmitEvent', ...unnamedClass },
  { parent: 'Event.prototype' },
);

export function $modifiers(given) {
  return {
    ctrlKey: !!given?.ctrlKey,
    shiftKey: !!given?.shiftKey,
    altKey: !!given?.altKey,
    metaKey: !!given?.metaKey,
  };
}

// Whether an event of one of these types would meet a listener on its way to the target.
export function $is_heard(target, types) {
  for (let at = target; at; at = at.$parent ?? at.$view)
    if (at.$handlers && types.split(' ').some((type) => $entries(at, type).length > 0)) return true;
  return false;
}

// An event of the browser's, which bubbles unless `fields` says otherwise. False if it was prevented.
export function $fire(target, kind, type, isTask, fields) {
  if (!$is_heard(target, type)) return true;
  const event = $host_event(kind, type, { bubbles: true, ...fields });
  return $dispatch(target, event, isTask);
}
