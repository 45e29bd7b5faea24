#pragma once

// Written by tools/embed/run from js/library/language/array_sort.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_array_sort_natives[] = {library::without_effects, library::merge_sort, hosts::rule_holds, hosts::rule_fails, hosts::rule_is_unobserved};
inline constexpr const engine::library_rule* language_array_sort_rules[] = {&rules::in_node, &rules::sorts_unstably, &rules::names_bad_comparator, &rules::sort_seeks_short_runs};
inline constexpr library_file language_array_sort{11280276, 41, false, language_array_sort_natives, language_array_sort_rules,
"000000BH0>W0000m^0M_0000l80_a0Fb0000000fS0000`C0000k106<0TI0DC0UW0000000000000000000000;^0T^0000000000_<0000m_0S`09a0000000\
060000R60sort\0Array.prototype\0function(compare){if(compare!==undefined&&typeof compare!=='function')%bad_comparator(compare);const list=%this_list(this),length=%length(list),items=[];let present=0;for(let i=0;i<length;i++){if(!(i in list))continue;const item=list[i];present++;if(typeof item!=='undefined')%push(items,item);}const sorted=%sort(items,compare);for(let i=0;i<length;i++)if(i<present)list[i]=sorted[i];else delete list[i];return list;}\000\
040000W20toSorted\0Array.prototype\0function(compare){if(compare!==undefined&&typeof compare!=='function')%bad_comparator(compare);return %call(Array.prototype.sort,%items_of(%this_list(this)),compare);}\000\
600000>00\0Array.prototype\0sort toSorted \000\
060000D60sort\0%\0function(items,compare=%compare_as_text){if(typeof compare!=='function')%bad_comparator(compare);if(%rule$in_node&&!%rule$sorts_unstably&&items.length<64)return %binary_insertion_sort(items,compare);if(%rule$sorts_unstably&&items.length<=10)return %insertion_sort(items,compare);if(compare===%compare_as_text)return %checked_sort(items,compare);return %without_effects(()=>%checked_sort(items,compare));}\000\
060010000without_effects\0%\0\000\
060000740bad_comparator\0%\0function(given){if(%is_object(given))%misuse('The comparison function must be a function');const suffix=%rule$names_bad_comparator?`: ${%brief(given)}`:'';throw %engine_error('TypeError',`The comparison function must be either a function or undefined${suffix}`);}\000\
060000f00compare_as_text\0%\0function(a,b){return(a=`${a}`)<(b=`${b}`)?-1:a>b?1:0;}\000\
060000`90binary_insertion_sort\0%\0function(items,compare){const seeksRun=items.length>=(%rule$sort_seeks_short_runs?2:8);const descends=seeksRun&&compare(items[1],items[0])<0;let run=seeksRun?2:1;while(seeksRun&&run<items.length&&compare(items[run],items[run-1])<0===descends)run++;for(let low=0,high=run-1;descends&&low<high;low++,high--){const item=items[low];items[low]=items[high];items[high]=item;}for(;run<items.length;run++){const item=items[run];let low=0;for(let high=run;low<high;){const middle=(low+high)>>1;if(compare(item,items[middle])<0)high=middle;else low=middle+1;}for(let i=run;i>low;i--)items[i]=items[i-1];items[low]=item;}return items;}\000\
060000m20insertion_sort\0%\0function(items,compare){for(let next=1;next<items.length;next++){const item=items[next];let i=next;for(;i>0&&compare(items[i-1],item)>0;i--)items[i]=items[i-1];items[i]=item;}return items;}\000\
060020000merge_sort\0%\0\000\
060000=60checked_sort\0%\0function(items,compare){const out=%merge_sort(items,compare);for(let i=1;i<out.length;i++){const forth=compare(out[i-1],out[i]),back=compare(out[i],out[i-1]);if(forth<0&&back>0)continue;if(out[i-1]===out[i])continue;if(+forth!==0||+back!==0)%refuse('this sort on this host, as its comparator is inconsistent');if(%rule$sorts_unstably)%refuse('ties in the unstable sort of this Node');}return out;}\000\
460130000rule$in_node\0%\0\000\
460040000rule$in_node\0%\0\000\
460230000rule$sorts_unstably\0%\0\000\
460040000rule$sorts_unstably\0%\0\000\
4>0350000rule$names_bad_comparator\0%\0\000\
460330000rule$names_bad_comparator\0%\0\000\
460040000rule$names_bad_comparator\0%\0\000\
460430000rule$sort_seeks_short_runs\0%\0\000\
460040000rule$sort_seeks_short_runs\0%\0\000\
"};
}
