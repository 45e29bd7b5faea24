#pragma once

// Written by tools/embed/run from js/library/language/set_algebra.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_set_algebra_natives[] = {library::collection_has<1>, library::collection_delete<1>, library::collection_size<1>, library::collection_iterator<1, 1>};
inline constexpr library_file language_set_algebra{2924047, 33, false, language_set_algebra_natives, nullptr,
"000YK0[@0<I0nJ0000=40gT0000000000000000000`80000cV0lB00000000000000008=0BK0000000000nK0HS0aE0S10EL0\
040000<20union\0Set.prototype\0function(other){const keys=%set_record(this,other).open(),made=%copy_set(this);%all_keys(keys,(key)=>%call(%set_add,made,key));return made;}\000\
040000n30intersection\0Set.prototype\0function(other){const{isLarger,has,open}=%set_record(this,other),made=new Set();if(isLarger)%for_each_entry(this,(item)=>has(item)&&%call(%set_add,made,item));else %all_keys(open(),(key)=>!%call(%set_has,this,key)||%call(%set_add,made,key));return made;}\000\
040000e30difference\0Set.prototype\0function(other){const{isLarger,has,open}=%set_record(this,other),made=%copy_set(this);if(isLarger)%for_each_entry(made,(item)=>has(item)&&%call(%set_delete,made,item));else %all_keys(open(),(key)=>%call(%set_delete,made,key)||true);return made;}\000\
040000g20symmetricDifference\0Set.prototype\0function(other){const keys=%set_record(this,other).open(),made=%copy_set(this);%all_keys(keys,(key)=>%call(%call(%set_has,this,key)?%set_delete:%set_add,made,key)||true);return made;}\000\
040000^10isSubsetOf\0Set.prototype\0function(other){const{isLarger,has}=%set_record(this,other);return isLarger&&%all_keys(%own_items(this),has);}\000\
040000@20isSupersetOf\0Set.prototype\0function(other){const{size,open}=%set_record(this,other);return %call(%set_size,this)>=size&&%all_keys(open(),(key)=>%call(%set_has,this,key));}\000\
040000d20isDisjointFrom\0Set.prototype\0function(other){const{isLarger,has,open}=%set_record(this,other);return isLarger?%all_keys(%own_items(this),(item)=>!has(item)):%all_keys(open(),(key)=>!%call(%set_has,this,key));}\000\
600000I10\0Set.prototype\0union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom \000\
060010000set_has\0%\0\000\
060020000set_delete\0%\0\000\
060030000set_size\0%\0\000\
060040000set_values\0%\0\000\
060000\\60set_record\0%\0function(set,other){%call(%set_size,set);const given=%to_number(%reflected(other).size),size=given===given?%to_integer(given):%misuse('The size of the other set is no number');if(size<0)%throw_range_error('The size of the other set is negative');const has=%callable(other.has),keys=%callable(other.keys);return{size,isLarger:%call(%set_size,set)<=size,has:(item)=>%call(has,other,item),open:()=>%source_of(%call(keys,other)),};}\000\
060000910own_items\0%\0function(set){return{iterator:%call(%set_values,set),next:%cursor_next};}\000\
060000W10copy_set\0%\0function(set){const made=new Set();%for_each_entry(set,(item)=>%call(%set_add,made,item));return made;}\000\
060000920all_keys\0%\0function(source,holds){for(let key;(key=%next_value(source))!==%no_more;)if(!holds(key))return(%close_source(source),false);return true;}\000\
"};
}
