#pragma once

// Written by tools/embed/run from js/library/language/array_sort.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_array_sort_natives[] = {library::without_effects};
inline constexpr library_file language_array_sort{11280276, 23, language_array_sort_natives, nullptr,
R"js(5D0C90^?0^R0PX0000000GE0000000FO0000000000000000510000B?0000i60000Z80)js"
R"js(060000E50sort)js" "\0" "Array.prototype\0" R"js(function(compare){const list=%this_list(this),length=%length(list),items=[];let present=0;for(let i=0;i<length;i++){if(!(i in list))continue;const item=list[i];present++;if(typeof item!=='undefined')%push(items,item);}const sorted=%sort(items,compare);for(let i=0;i<length;i++)if(i<present)list[i]=sorted[i];else delete list[i];return list;})js" "\0"
R"js(040000>10toSorted)js" "\0" "Array.prototype\0" R"js(function(compare){return %call(Array.prototype.sort,%items_of(this),compare);})js" "\0"
R"js(600000>00)js" "\0" "Array.prototype\0" R"js(sort toSorted )js" "\0"
R"js(060000^50sort)js" "\0" "%\0" R"js(function(items,compare=%compare_as_text){if(typeof compare!=='function')%bad_comparator(compare);if(%node>10&&items.length<64)return %binary_insertion_sort(items,compare);if(%node===10&&items.length<=10)return %insertion_sort(items,compare);if(compare===%compare_as_text)return %checked_sort(items,compare);return %without_effects(()=>%checked_sort(items,compare));})js" "\0"
R"js(060010000without_effects)js" "\0" "%\0"  "\0"
R"js(060000l30bad_comparator)js" "\0" "%\0" R"js(function(given){if(%is_object(given))%misuse('The comparison function must be a function');const suffix=%changed_in(22)?`: ${%brief(given)}`:'';throw %engine_error('TypeError',`The comparison function must be either a function or undefined${suffix}`);})js" "\0"
R"js(060000f00compare_as_text)js" "\0" "%\0" R"js(function(a,b){return(a=`${a}`)<(b=`${b}`)?-1:a>b?1:0;})js" "\0"
R"js(060000M90binary_insertion_sort)js" "\0" "%\0" R"js(function(items,compare){const seeksRun=items.length>=(%node<25?2:8);const descends=seeksRun&&compare(items[1],items[0])<0;let run=seeksRun?2:1;while(seeksRun&&run<items.length&&compare(items[run],items[run-1])<0===descends)run++;for(let low=0,high=run-1;descends&&low<high;low++,high--){const item=items[low];items[low]=items[high];items[high]=item;}for(;run<items.length;run++){const item=items[run];let low=0;for(let high=run;low<high;){const middle=(low+high)>>1;if(compare(item,items[middle])<0)high=middle;else low=middle+1;}for(let i=run;i>low;i--)items[i]=items[i-1];items[low]=item;}return items;})js" "\0"
R"js(060000m20insertion_sort)js" "\0" "%\0" R"js(function(items,compare){for(let next=1;next<items.length;next++){const item=items[next];let i=next;for(;i>0&&compare(items[i-1],item)>0;i--)items[i]=items[i-1];items[i]=item;}return items;})js" "\0"
R"js(060000K50merge_sort)js" "\0" "%\0" R"js(function(items,from,to,compare){if(to-from<2)return from<to?[items[from]]:[];const middle=(from+to)>>1,out=[];const left=%merge_sort(items,from,middle,compare),right=%merge_sort(items,middle,to,compare);for(let i=0,k=0;out.length<to-from;)%push(out,i===left.length||(k<right.length&&compare(left[i],right[k])>0)?right[k++]:left[i++],);return out;})js" "\0"
R"js(060000@60checked_sort)js" "\0" "%\0" R"js(function(items,compare){const out=%merge_sort(items,0,items.length,compare);for(let i=1;i<out.length;i++){const forth=compare(out[i-1],out[i]),back=compare(out[i],out[i-1]);if(forth<0&&back>0)continue;if(out[i-1]===out[i])continue;if(+forth!==0||+back!==0)%refuse('this sort on this host, as its comparator is inconsistent');if(%node===10)%refuse('ties in the unstable sort of Node 10');}return out;})js" "\0"};
}
