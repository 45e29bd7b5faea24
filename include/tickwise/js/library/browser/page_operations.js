// What only the tickwise program can do, and only for a page that it was given as a whole:
// see tools/analysis/pages/operations.hpp.
import { native } from '../declare.js';

//   text                         the page's markup
//   path                         where it is
//   script PATH, or _ FROM TO    a function that runs that file, or that part of the markup, as a classic script
//   module NAME FROM TO          lets the loader find that part as a module
//   handler NAME CODE LINE FROM  a function that makes an attribute's handler, then the global names that it uses
//   has file PATH                whether there is one
//   has name OWNER NAME          whether the tables of names list it
//   parser CALLBACK              awaits the parser's next turn
//   end CALLBACK                 awaits the next step of the end of parsing
//   input CALLBACK               awaits the person's next move
//   event                        the event whose listener is running, if any
//   actions                      `[isTyping, selector, text, words]` for each action of --user
//   acted INDEX                  tells that this one has found its element
//   excuse waits                 no call that waits so far is a hang
export const $page_operation = native('hosts::operate_on_files');

// Without `isGiven`, the program is the only script of a page that has loaded, and nobody touches it.
export const $page = { isGiven: false, isMarkup: false, hasPerson: false, readyState: 'complete' };
