// An element's own styles and its layout. The model does not parse CSS: it keeps what each property was given, and
// knows only what `display` means.
import { accessor, define } from '../declare.js';
import { $needs_arguments } from '../common/errors.js';
import { $is_among, $is_same } from '../common/primitives.js';
import { $builtin, $refuse, $to_text, $v8 } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $ascii_lower, $set_attribute } from './dom_attributes.js';
import { $mutated, $observers } from './mutations.js';
import { $page } from './page_operations.js';

define('HTMLElement.prototype', {
  get style() {
    return (this.$style ??= { __proto__: $builtin('CSSStyleDeclaration.prototype'), $element: this });
  },
  set style(value) {
    $set_attribute(this, 'style', value);
  },
  get scrollHeight() {
    return $unknown_number();
  },
  get scrollTop() {
    return $unknown_number();
  },
  set scrollTop(offset) {
    $note_scrolling('scrolls');
  },
  scrollIntoView() {
    $note_scrolling('scrolls');
    // When Chromium's promise settles depends on the layout.
    if ($v8) return new Proxy({}, { get: () => $refuse('the promise of scrollIntoView') });
  },
});

define('CSSStyleDeclaration.prototype', {
  get cssText() {
    return $unknown_text();
  },
  set cssText(text) {
    $set_attribute(this.$element, 'style', $unknown_text());
    this.$element.$styles = $read_styles(`${text}`);
  },
  setProperty(name, value) {
    $needs_arguments(arguments, 2);
    $set_style(
      this.$element,
      `${name}`.replace(/(?<!^-?)-([a-z])/g, (pair, letter) => letter.toUpperCase()),
      value,
    );
  },
  display: accessor($style_property('display')),
  visibility: accessor($style_property('visibility')),
  opacity: accessor($style_property('opacity')),
  color: accessor($style_property('color')),
  background: accessor($style_property('background')),
  backgroundColor: accessor($style_property('backgroundColor')),
  transform: accessor($style_property('transform')),
  transition: accessor($style_property('transition')),
  animation: accessor($style_property('animation')),
  position: accessor($style_property('position')),
  left: accessor($style_property('left')),
  top: accessor($style_property('top')),
  right: accessor($style_property('right')),
  bottom: accessor($style_property('bottom')),
  width: accessor($style_property('width')),
  height: accessor($style_property('height')),
  maxHeight: accessor($style_property('maxHeight')),
  maxWidth: accessor($style_property('maxWidth')),
  margin: accessor($style_property('margin')),
  marginLeft: accessor($style_property('marginLeft')),
  marginTop: accessor($style_property('marginTop')),
  marginBottom: accessor($style_property('marginBottom')),
  padding: accessor($style_property('padding')),
  border: accessor($style_property('border')),
  borderColor: accessor($style_property('borderColor')),
  borderRadius: accessor($style_property('borderRadius')),
  outline: accessor($style_property('outline')),
  overflow: accessor($style_property('overflow')),
  cursor: accessor($style_property('cursor')),
  pointerEvents: accessor($style_property('pointerEvents')),
  fontSize: accessor($style_property('fontSize')),
  fontStyle: accessor($style_property('fontStyle')),
  fontWeight: accessor($style_property('fontWeight')),
  textAlign: accessor($style_property('textAlign')),
  textDecoration: accessor($style_property('textDecoration')),
});

// `fact` is 'scrolls' or 'hearsScrolling'. What the first would fire depends on the layout.
export function $note_scrolling(fact) {
  $page[fact] = true;
  if ($page.scrolls && $page.hearsScrolling) $refuse("scrolling a page that listens for 'scroll'");
}

export function $read_styles(text) {
  const styles = { __proto__: null };
  if ($ascii_lower(text).includes('display'))
    styles.display =
      /^(?:[^"'(/]*;)?\s*display\s*:\s*([a-z-]+)\s*(?:;(?!.*display)|$)/.exec(text)?.[1] ?? '?';
  return styles;
}

function $style_property(name) {
  return {
    get() {
      const given = this.$element.$styles?.[name] ?? '';
      const isKnown = $is_same(given, '') || $is_among(given, 'none block inline inline-block flex grid');
      return name === 'display' && isKnown ? given : $unknown_text();
    },
    set(value) {
      $set_style(this.$element, name, value);
    },
  };
}

function $set_style(element, name, value) {
  const styles = element.$styles ?? { __proto__: null },
    text = $is_same(value, null) ? '' : $to_text(value);
  if ($is_same(styles[name] ?? '', text)) return;
  styles[name] = text;
  if ($observers.length > 0) $assume('each new value given to a style property is valid, and changes it');
  const oldValue = element.$attributes.style ?? null;
  element.$styles = styles;
  element.$attributes.style = $unknown_text();
  $mutated(element, 'attributes', { attributeName: 'style', oldValue });
}
