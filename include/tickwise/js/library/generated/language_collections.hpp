#pragma once

// Written by tools/embed/run from js/library/language/collections.js; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr native_function language_collections_natives[] = {library::collection_get<0>, library::collection_put<0>, library::collection_has<0>, library::collection_delete<0>, library::collection_clear<0>, library::collection_size<0>, library::collection_iterator<0, 0>, library::collection_iterator<0, 1>, library::collection_iterator<0, 2>, library::collection_put<1>, library::collection_has<1>, library::collection_delete<1>, library::collection_clear<1>, library::collection_size<1>, library::collection_iterator<1, 1>, library::collection_iterator<1, 2>, library::collection_get<2>, library::collection_put<2>, library::collection_has<2>, library::collection_delete<2>, library::collection_put<3>, library::collection_has<3>, library::collection_delete<3>, library::cursor_next, library::new_collection, library::kind_of_collection, library::copy_cursor};
inline constexpr library_file language_collections{12091982, 167, false, language_collections_natives, nullptr,
"e`00000009]09^0if0Yi0F01eO0G[01X04Y0N21R11TG0f11000000000A90000[<00000000005G0000000A801R00003f0C;0Y]0lD1ko0000000000000M81gS0kE1000000000000EC0000nk00000000000004W0000000000000000000000000S310000000000=1bl0]80XD1000d?1000:k0000TV0000If00000000000000000005O09Q0000000000>j0Y^0iL0c\\0BD05V0Ig0000000000000000000dC08I0UQ0000000000S:00007o0:11[d00004H0>L0MA0MR0000000000000]J00000000000000000000000000001B0iB0000=c0_h0Cn0000000000000000b018B1_D0<_0AE1e90VE1000XF0Jb0lg0Gm0JS0e70:21f21000_Y0MB0000000lR0000\
560000300Map\0globalThis\0Map\000\
560000300Set\0globalThis\0Set\000\
560000700WeakMap\0globalThis\0WeakMap\000\
560000700WeakSet\0globalThis\0WeakSet\000\
600000H00\0globalThis\0Map Set WeakMap WeakSet \000\
260000H00@@species\0Map\0function(){return this;}\000\
060000710()\0Map\0function(entries=null){return %collection(0,new.target&&this,entries);}\000\
040000L40groupBy\0Map\0function(items,keyOf){const groups=new Map();if(items==null)%misuse('Map.groupBy called on null or undefined');%callable(keyOf);let i=0;for(const item of %iterable(items)){const key=keyOf(item,i++);%call(%map_set,groups,key,%push(%call(%map_get,groups,key)?\?[],item));}return groups;}\000\
600000E00\0Map\0@@species () groupBy \000\
061010000get\0Map.prototype\0\000\
062020000set\0Map.prototype\0\000\
061030000has\0Map.prototype\0\000\
061040000delete\0Map.prototype\0\000\
060050000clear\0Map.prototype\0\000\
260060000size\0Map.prototype\0\000\
060000I10forEach\0Map.prototype\0function(f,self=undefined){%each_entry(%call(%map_entries,this),%callable(f),self,this);}\000\
060070000keys\0Map.prototype\0\000\
060080000values\0Map.prototype\0\000\
060090000entries\0Map.prototype\0\000\
060000Q00@@iterator\0Map.prototype\0%builtin('Map.prototype').entries\000\
040000110getOrInsert\0Map.prototype\0function(key,value){return %get_or_insert(this,0,key,()=>value);}\000\
040000e00getOrInsertComputed\0Map.prototype\0function(key,f){return %get_or_insert(this,0,key,f);}\000\
060000500@@toStringTag\0Map.prototype\0'Map'\000\
600000c10\0Map.prototype\0get set has delete clear size forEach keys values entries @@iterator getOrInsert getOrInsertComputed @@toStringTag \000\
260000H00@@species\0Set\0function(){return this;}\000\
060000310()\0Set\0function(items=null){return %collection(1,new.target&&this,items);}\000\
600000=00\0Set\0@@species () \000\
0610:0000add\0Set.prototype\0\000\
0610;0000has\0Set.prototype\0\000\
0610<0000delete\0Set.prototype\0\000\
0600=0000clear\0Set.prototype\0\000\
2600>0000size\0Set.prototype\0\000\
060000^10forEach\0Set.prototype\0function(f,self=undefined){%each_entry(%call(%set_entries$language_collections,this),%callable(f),self,this);}\000\
0600?0000values\0Set.prototype\0\000\
0600@0000entries\0Set.prototype\0\000\
060000P00keys\0Set.prototype\0%builtin('Set.prototype').values\000\
060000P00@@iterator\0Set.prototype\0%builtin('Set.prototype').values\000\
060000500@@toStringTag\0Set.prototype\0'Set'\000\
600000?10\0Set.prototype\0add has delete clear size forEach values entries keys @@iterator @@toStringTag \000\
060000710()\0WeakMap\0function(entries=null){return %collection(2,new.target&&this,entries);}\000\
600000300\0WeakMap\0() \000\
0610A0000get\0WeakMap.prototype\0\000\
0620B0000set\0WeakMap.prototype\0\000\
0610C0000has\0WeakMap.prototype\0\000\
0610D0000delete\0WeakMap.prototype\0\000\
040000110getOrInsert\0WeakMap.prototype\0function(key,value){return %get_or_insert(this,2,key,()=>value);}\000\
040000e00getOrInsertComputed\0WeakMap.prototype\0function(key,f){return %get_or_insert(this,2,key,f);}\000\
060000900@@toStringTag\0WeakMap.prototype\0'WeakMap'\000\
600000110\0WeakMap.prototype\0get set has delete getOrInsert getOrInsertComputed @@toStringTag \000\
060000310()\0WeakSet\0function(items=null){return %collection(3,new.target&&this,items);}\000\
600000300\0WeakSet\0() \000\
0610E0000add\0WeakSet.prototype\0\000\
0610F0000has\0WeakSet.prototype\0\000\
0610G0000delete\0WeakSet.prototype\0\000\
060000900@@toStringTag\0WeakSet.prototype\0'WeakSet'\000\
600000M00\0WeakSet.prototype\0add has delete @@toStringTag \000\
0600H0000next\0MapIterator.prototype\0\000\
060000>00@@toStringTag\0MapIterator.prototype\0'Map Iterator'\000\
600000C00\0MapIterator.prototype\0next @@toStringTag \000\
500000B00^\0MapIterator.prototype\0Iterator.prototype\000\
0600H0000next\0SetIterator.prototype\0\000\
060000>00@@toStringTag\0SetIterator.prototype\0'Set Iterator'\000\
600000C00\0SetIterator.prototype\0next @@toStringTag \000\
500000B00^\0SetIterator.prototype\0Iterator.prototype\000\
0600I0000new_collection\0%\0\000\
0600J0000collection_kind\0%\0\000\
0600K0000copy_cursor\0%\0\000\
0600H0000cursor_next\0%\0\000\
060010000map_get\0%\0\000\
060020000map_set\0%\0\000\
0600:0000set_add\0%\0\000\
060090000map_entries\0%\0\000\
0600@0000set_entries$language_collections\0%\0\000\
060000S40collection\0%\0function(kind,model,items){if(!model)throw %engine_error('TypeError',`Constructor ${kind>1?'Weak':''}${kind % 2?'Set':'Map'} requires 'new'`,);const made=%new_collection(%prototype_of(model),kind);if(items!==null)%fill_collection(made,kind % 2?made.add:made.set,items,kind % 2);return made;}\000\
060000740fill_collection\0%\0function(made,add,items,isSet){%callable(add);for(const item of %iterable(items))if(isSet)%call(add,made,item);else if(%is_object(item))%call(add,made,item[0],item[1]);else throw %engine_error('TypeError',`Iterator value ${%brief(item)} is not an entry object`);}\000\
060000I20check_weak_key\0%\0function(key,kind){if(%can_be_held_weakly(key))return;throw %engine_error('TypeError',`Invalid value used ${kind % 2?'in weak set':'as weak map key'}`);}\000\
060000m10each_entry\0%\0function(cursor,f,self,owner){for(let entry;(entry=%call(%cursor_next,cursor).value);)%call(f,self,entry[1],entry[0],owner);}\000\
060000520for_each_entry\0%\0function(collection,f){%each_entry(%call(%collection_kind(collection)?%set_entries$language_collections:%map_entries,collection),f);}\000\
060030000map_has\0%\0\000\
0600C0000weak_has\0%\0\000\
0600A0000weak_get\0%\0\000\
0600B0000weak_set\0%\0\000\
060000L50get_or_insert\0%\0function(map,kind,key,compute){const isThere=%call(kind?%weak_has:%map_has,map,key);if(typeof compute!=='function')%misuse('getOrInsertComputed needs a function');if(kind)%check_weak_key(key,kind);if(isThere)return %call(kind?%weak_get:%map_get,map,key);const value=compute(key===0?0:key);%call(kind?%weak_set:%map_set,map,key,value);return value;}\000\
"};
}
