// @ts-check
import { html } from '@codemirror/lang-html';
import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup } from 'codemirror';
import { isMarkup } from '../page/drawing.mjs';

// The classes of the page's own source view, which follow the colour scheme.
const tints = HighlightStyle.define([
  { tag: tags.comment, class: 'comment' },
  { tag: [tags.string, tags.regexp], class: 'string' },
  { tag: [tags.keyword, tags.tagName], class: 'keyword' },
]);

const language = new Compartment();
const [script, markup] = [javascript(), html({ autoCloseTags: false })];
const followsTheText = EditorState.transactionExtender.of(({ newDoc, startState }) => {
  const wanted = isMarkup(newDoc.sliceString(0, 1000)) ? markup : script;
  return wanted === language.get(startState) ? null : { effects: language.reconfigure(wanted) };
});

export class Editor {
  #marks = new Compartment();
  #view;

  /**
   * @param {HTMLElement} parent
   * @param {() => void} onEdit
   */
  constructor(parent, onEdit) {
    this.#view = new EditorView({
      parent,
      extensions: [
        basicSetup,
        language.of(script),
        followsTheText,
        syntaxHighlighting(tints),
        lintGutter(),
        this.#marks.of([]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': 'Program' }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && queueMicrotask(onEdit)),
      ],
    });
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  set code(insert) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(number, doc.lines));
  }

  /**
   * Marks the line of a step, and scrolls to it unless the reader is typing.
   * @param {number | undefined} number
   */
  mark(number) {
    const view = this.#view;
    const from = number ? this.#line(number).from : undefined;
    const marks = from === undefined ? [] : Decoration.line({ class: 'current' }).range(from);
    view.dispatch({ effects: this.#marks.reconfigure(EditorView.decorations.of(Decoration.set(marks))) });
    if (from === undefined || view.hasFocus) return;
    // The editor's own way to scroll would move the page as well.
    const { top, bottom } = view.lineBlockAt(from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight)
      view.scrollDOM.scrollTop = top - clientHeight / 2;
  }

  /** @param {{line: number, message: string}[]} refusals */
  underline(refusals) {
    const diagnostics = refusals
      .filter(({ line }) => line > 0)
      .map(({ line, message }) => {
        const { from, to } = this.#line(line);
        return { from, to, message, severity: /** @type {const} */ ('error') };
      });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }
}
