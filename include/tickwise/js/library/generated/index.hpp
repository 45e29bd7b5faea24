#pragma once

// Written by tools/embed/run from js/library/; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const char* index[] = {
/*0*/ "\
b_dgK\
FDn1[\
\\@?Ob\
F3jTo\
",/*1*/ "\
FLYPX\
F@Bno\
\\\\<QY\
",/*2*/ "\
Fh_?D\
Mm_@a\
VX`T[\
FHPfj\
<P;Oe\
HRPIY\
",/*3*/ "\
leo5^\
N9Hnh\
1a^II\
L@Bno\
F@Bno\
",/*4*/ "\
03mgl\
V3mgl\
a9nX:\
HRPIY\
",/*5*/ "\
F@Bno\
",/*6*/ "\
GOOT5\
",/*7*/ "\
O_dgK\
FN:8n\
",/*8*/ "\
ZOGOh\
F4m`_\
",/*9*/ "\
b_dgK\
FVEM<\
kK2Zn\
",/*10*/ "\
nN[hE\
FGFK5\
F;25X\
HRPIY\
",/*11*/ "\
FTD^f\
",/*12*/ "\
L@Bno\
FKoBF\
",/*13*/ "\
a4_42\
FJIdY\
I4aeo\
[@?Ob\
IRPIY\
",/*14*/ "\
:4_42\
U>98^\
_`cEG\
oC9gg\
IG;ek\
",/*15*/ "\
b_GK6\
5;25X\
a9nX:\
",/*16*/ "\
DoMRh\
F9Hnh\
F@?Ob\
",/*17*/ "\
8m_@a\
nC9gg\
FKoBF\
",/*18*/ "\
FGFK5\
=h_?D\
d6N4o\
FJIdY\
F<HJ@\
2;25X\
5KoBF\
",/*19*/ "\
1a^II\
<9RS0\
EKoBF\
",/*20*/ "\
eN:8n\
Meo5^\
8m_@a\
IRPIY\
",/*21*/ "\
09RS0\
9oPUS\
",/*22*/ "\
LLYPX\
_6N4o\
@Yk]h\
FK2Zn\
OG;ek\
",/*23*/ "\
k>ffZ\
d`cfT\
b`cfT\
FoPUS\
FC=^Z\
",/*24*/ "\
ON[hE\
<6N4o\
3OOT5\
F9RS0\
\\@Bno\
",/*25*/ "\
F;lTW\
ROGOh\
R>98^\
=9RS0\
=2KL`\
K@Bno\
",/*26*/ "\
DoMRh\
b_dgK\
U6N4o\
hmElf\
J4aeo\
U3mgl\
U:h=:\
",/*27*/ "\
96N4o\
N\\<QY\
",/*28*/ "\
J4aeo\
FK2Zn\
",/*29*/ "\
F4_42\
F5l1A\
1a^II\
FbmQM\
PG;ek\
",/*30*/ "\
bOGOh\
PK7?Z\
A6N4o\
OVEM<\
eONP>\
",/*31*/ "\
_`cfT\
PG;ek\
",/*32*/ "\
8m_@a\
W>98^\
F>ffZ\
",/*33*/ "\
;;lTW\
Fa_f^\
F5l1A\
FHPfj\
G\\<QY\
",/*34*/ "\
YONP>\
_G;ek\
",/*35*/ "\
o?MAC\
FN:8n\
[@?Ob\
oC9gg\
",/*36*/ "\
@LYPX\
eeo5^\
FOOT5\
F4CKb\
UVEM<\
",/*37*/ "\
\\N:8n\
\\eo5^\
OK7?Z\
_`cfT\
G\\<QY\
FY@kH\
",/*38*/ "\
7=j^[\
G>98^\
M9Hnh\
Fa^II\
",/*39*/ "\
a_dgK\
EP;Oe\
C:h=:\
",/*40*/ "\
7=j^[\
FX`T[\
FeTJ^\
",/*41*/ "\
c_GK6\
cmElf\
49RS0\
2X`T[\
",/*42*/ "\
OK7?Z\
",/*43*/ "\
\\4_42\
?K7?Z\
W>98^\
IRPIY\
",/*44*/ "\
6K7?Z\
F<HJ@\
L@Bno\
Fl7UW\
",/*45*/ "\
b4_42\
F4_42\
23mgl\
",/*46*/ "\
ZfS^^\
Fi0^^\
",/*47*/ "\
FGff6\
BRPIY\
",/*48*/ "\
ON[hE\
MN:8n\
F@0>n\
JfS^^\
F<HJ@\
FX`T[\
;ogf4\
;P;Oe\
;\\<QY\
Fi0^^\
",/*49*/ "\
aOGOh\
0K2Zn\
",/*50*/ "\
N9Hnh\
",/*51*/ "\
bOGOh\
na^II\
^VEM<\
@P;Oe\
",/*52*/ "\
FoMRh\
OLYPX\
IRPIY\
@RPIY\
",/*53*/ "\
5oMRh\
PLYPX\
FG;ek\
FDf8K\
",/*54*/ "\
@6N4o\
",/*55*/ "\
:TD^f\
HRPIY\
",/*56*/ "\
PLYPX\
l2KL`\
23mgl\
",/*57*/ "\
Weo5^\
8m_@a\
F4CKb\
",/*58*/ "\
F9Hnh\
Z6N4o\
FC=^Z\
",/*59*/ "\
OK7?Z\
>6N4o\
;TD^f\
B:h=:\
FoPUS\
BRPIY\
",/*60*/ "\
F1W_8\
Em_@a\
X>98^\
0mElf\
YONP>\
EC=^Z\
",/*61*/ "\
:4_42\
FX`T[\
",/*62*/ "\
M9Hnh\
C@Bno\
QG;ek\
1:h=:\
FC=^Z\
?RPIY\
",/*63*/ "\
M4_42\
V6N4o\
=9RS0\
\\ONP>\
_G;ek\
Gogf4\
BRPIY\
",/*64*/ "\
PN[hE\
B;lTW\
Fa_f^\
EOOT5\
23mgl\
GKoBF\
",/*65*/ "\
F]69;\
jK7?Z\
>Yk]h\
",/*66*/ "\
KLYPX\
PK7?Z\
FkPBl\
=KoBF\
",/*67*/ "\
[@?Ob\
HRPIY\
",/*68*/ "\
8m_@a\
F>ffZ\
d`cfT\
_`cfT\
F@?Ob\
",/*69*/ "\
o]69;\
Fd00?\
Z2KL`\
F`cfT\
Fl7UW\
",/*70*/ "\
bmElf\
d`cfT\
",/*71*/ "\
EBgPm\
9eo5^\
GOGOh\
G6N4o\
FOOT5\
FX`T[\
EeTJ^\
",/*72*/ "\
c_GK6\
N9Hnh\
]`cEG\
nY@kH\
",/*73*/ "\
F>98^\
V3mgl\
<ogf4\
JC=^Z\
BRPIY\
",/*74*/ "\
I_GK6\
8=j^[\
LVEM<\
",/*75*/ "\
PN[hE\
\\fS^^\
Pkh^S\
e`cEG\
e>ffZ\
=TD^f\
OG;ek\
",/*76*/ "\
;oMRh\
;X`T[\
hHPfj\
4\\gDK\
",/*77*/ "\
Sm_@a\
",/*78*/ "\
Ceo5^\
_G;ek\
",/*79*/ "\
Fa6mk\
[@?Ob\
",/*80*/ "\
I_GK6\
I;lTW\
?LYPX\
Meo5^\
AP;Oe\
@:h=:\
S\\<QY\
",/*81*/ "\
__dgK\
dN:8n\
F>98^\
F4aeo\
_`cfT\
\\`cfT\
F8`YU\
BRPIY\
",/*82*/ "\
^X`T[\
",/*83*/ "\
F_GK6\
OLYPX\
EBgPm\
fK7?Z\
V4m`_\
V6N4o\
cmElf\
",/*84*/ "\
H_GK6\
7m_@a\
5KoBF\
",/*85*/ "\
FUW?P\
F8`YU\
BRPIY\
",/*86*/ "\
c_GK6\
EOOT5\
F4CKb\
]@?Ob\
F@Bno\
VG;ek\
",/*87*/ "\
F1W_8\
Sm_@a\
FoPUS\
",/*88*/ "\
0>98^\
06N4o\
FKoBF\
",/*89*/ "\
F5l1A\
FC=^Z\
BRPIY\
",/*90*/ "\
14_42\
",/*91*/ "\
M9Hnh\
FG;ek\
EoPUS\
",/*92*/ "\
]>98^\
",/*93*/ "\
1K2Zn\
F@Bno\
QY@kH\
",/*94*/ "\
6oMRh\
Od00?\
M6N4o\
g`cEG\
@Yk]h\
",/*95*/ "\
5oMRh\
Y6N4o\
",/*96*/ "\
FOGOh\
5TD^f\
",/*97*/ "\
7m_@a\
F@Bno\
EeTJ^\
0EYe[\
",/*98*/ "\
MoMRh\
Y@?Ob\
K@?Ob\
EDf8K\
",/*99*/ "\
MoMRh\
=h_?D\
Fm_@a\
bmElf\
FKoBF\
",/*100*/ "\
N1W_8\
FkZCf\
FC9gg\
FDf8K\
",/*101*/ "\
F_GK6\
",/*102*/ "\
:;lTW\
Ed00?\
8m_@a\
M6N4o\
F3mgl\
>;25X\
NKoBF\
",/*103*/ "\
Eogf4\
P:h=:\
F8`YU\
",/*104*/ "\
HOGOh\
fC9gg\
",/*105*/ "\
J;lTW\
MOGOh\
M6N4o\
JC=^Z\
",/*106*/ "\
SoMRh\
Feo5^\
FYk]h\
[@?Ob\
13mgl\
FONP>\
_G;ek\
Ri0^^\
",/*107*/ "\
U`cEG\
k\\gDK\
cC9gg\
",/*108*/ "\
5oMRh\
?oMRh\
54aeo\
FkZCf\
EC9gg\
5ONP>\
PG;ek\
",/*109*/ "\
6oMRh\
c_GK6\
I;lTW\
Jeo5^\
8=j^[\
E5l1A\
F4aeo\
NKoBF\
3Y@kH\
",/*110*/ "\
EN:8n\
EOOT5\
K@Bno\
?oPUS\
FDf8K\
",/*111*/ "\
A;lTW\
E9Hnh\
FP;Oe\
Fl7UW\
IRPIY\
",/*112*/ "\
8m_@a\
K@Bno\
",/*113*/ "\
=]69;\
FOOT5\
Y2KL`\
JC=^Z\
",/*114*/ "\
E5l1A\
E9RS0\
F@?Ob\
EoPUS\
",/*115*/ "\
c_GK6\
T2KL`\
K@Bno\
",/*116*/ "\
HOGOh\
FfS^^\
F>98^\
EK2Zn\
",/*117*/ "\
fK7?Z\
L@Bno\
?\\<QY\
",/*118*/ "\
\\\\<QY\
\\EYe[\
",/*119*/ "\
m`cEG\
F5l1A\
I4aeo\
\\@?Ob\
E;25X\
0EYe[\
",/*120*/ "\
CoMRh\
a_dgK\
FK7?Z\
5`cEG\
0K2Zn\
",/*121*/ "\
c_GK6\
8=j^[\
N>98^\
0a^II\
<9RS0\
F9RS0\
F<HJ@\
F@?Ob\
L@Bno\
",/*122*/ "\
54_42\
4h_?D\
;TD^f\
Fa6mk\
FkZCf\
ZK2Zn\
HRPIY\
IRPIY\
EDf8K\
",/*123*/ "\
FN:8n\
E5l1A\
IRPIY\
",/*124*/ "\
5oMRh\
F;lTW\
M9Hnh\
F9RS0\
",/*125*/ "\
MfS^^\
gK7?Z\
N6N4o\
8>ffZ\
E@?Ob\
V3mgl\
=;25X\
FDf8K\
",/*126*/ "\
F_GK6\
FONP>\
",/*127*/ "\
NLYPX\
cmElf\
FEn]U\
Eogf4\
IC=^Z\
",/*128*/ "\
FOGOh\
Fa_f^\
Fh_?D\
FmElf\
\\@?Ob\
F3jTo\
>KoBF\
FoPUS\
EDf8K\
",/*129*/ "\
Fd00?\
FkZCf\
FC9gg\
Z\\<QY\
",/*130*/ "\
F8`YU\
",/*131*/ "\
Eh_?D\
",/*132*/ "\
E;lTW\
E@0>n\
EfS^^\
E=j^[\
0a^II\
_`cfT\
[@?Ob\
LP;Oe\
H:h=:\
",/*133*/ "\
c4_42\
N>98^\
M9Hnh\
ha^II\
F3mgl\
",/*134*/ "\
FOOT5\
L@Bno\
FEn]U\
",/*135*/ "\
Fa_f^\
e>98^\
g`cEG\
MmElf\
\\@?Ob\
",/*136*/ "\
n>ffZ\
F9RS0\
FkZCf\
",/*137*/ "\
c_GK6\
F?MAC\
FN:8n\
Fd00?\
FONP>\
<ogf4\
IRPIY\
FRPIY\
",/*138*/ "\
N6N4o\
]@?Ob\
",/*139*/ "\
M9Hnh\
FR[Y>\
d`cfT\
E@Bno\
lONP>\
\\\\<QY\
",/*140*/ "\
FK7?Z\
FkZCf\
GC=^Z\
EC=^Z\
",/*141*/ "\
5oMRh\
7m_@a\
@Yk]h\
DeTJ^\
",/*142*/ "\
>K7?Z\
E`cfT\
FY@kH\
",/*143*/ "\
<;lTW\
=h_?D\
FOOT5\
19RS0\
F4CKb\
FC9gg\
",/*144*/ "\
jK7?Z\
_4m`_\
Y`cfT\
GRPIY\
",/*145*/ "\
\\fS^^\
f>98^\
=;25X\
FP;Oe\
IRPIY\
",/*146*/ "\
FN[hE\
Ea_f^\
bmElf\
FeTJ^\
",/*147*/ "\
FGaLX\
E<HJ@\
YX`T[\
[@?Ob\
Fb11d\
AoPUS\
",/*148*/ "\
oeo5^\
`OGOh\
ofS^^\
C6N4o\
4TD^f\
_`cfT\
EC=^Z\
",/*149*/ "\
F?MAC\
JOGOh\
IRPIY\
",/*150*/ "\
FfS^^\
8m_@a\
L6N4o\
Z2KL`\
",/*151*/ "\
Eeo5^\
HOGOh\
iK7?Z\
g`cEG\
\\@?Ob\
=;25X\
<P;Oe\
",/*152*/ "\
F9Hnh\
F`cfT\
F@?Ob\
4KoBF\
",/*153*/ "\
5oMRh\
c_GK6\
b_GK6\
]OGOh\
Fm_@a\
E9RS0\
Fa6mk\
UVEM<\
IRPIY\
",/*154*/ "\
Eeo5^\
8Dn1[\
Ekh^S\
E4aeo\
",/*155*/ "\
5oMRh\
O?MAC\
a_dgK\
EBgPm\
_1W_8\
8X`T[\
",/*156*/ "\
QOGOh\
iK7?Z\
FUW?P\
",/*157*/ "\
OmElf\
FUW?P\
",/*158*/ "\
OOGOh\
Fm_@a\
o3mgl\
Z\\<QY\
",/*159*/ "\
f]69;\
_1W_8\
M9Hnh\
h2KL`\
=;25X\
E0V=K\
EC=^Z\
BRPIY\
",/*160*/ "\
Feo5^\
5m_@a\
e`cEG\
FKoBF\
",/*161*/ "\
FLYPX\
F1W_8\
FeTJ^\
EC=^Z\
",/*162*/ "\
E4_42\
F<HJ@\
>;25X\
",/*163*/ "\
F1W_8\
bmElf\
F<HJ@\
FVEM<\
F3mgl\
3\\gDK\
8KoBF\
FC=^Z\
",/*164*/ "\
KN[hE\
2eo5^\
7=j^[\
na^II\
E9RS0\
F\\gDK\
EC=^Z\
Vi0^^\
",/*165*/ "\
F_dgK\
Feo5^\
`1W_8\
ZK2Zn\
",/*166*/ "\
R?MAC\
EBgPm\
<TD^f\
Fa6mk\
V3mgl\
",/*167*/ "\
I;lTW\
Feo5^\
8OOT5\
FUW?P\
",/*168*/ "\
F9RS0\
L@Bno\
U:h=:\
JC=^Z\
FC=^Z\
FDf8K\
",/*169*/ "\
F4_42\
VOGOh\
D>98^\
OTD^f\
FkZCf\
EHPfj\
",/*170*/ "\
FN:8n\
U>98^\
EGff6\
FoPUS\
",/*171*/ "\
Keo5^\
M`cEG\
8X`T[\
5ONP>\
2KoBF\
FeTJ^\
FRPIY\
",/*172*/ "\
F_dgK\
FN:8n\
Feo5^\
Fd00?\
VOGOh\
FOGOh\
FfS^^\
E1W_8\
Fh_?D\
F9Hnh\
V6N4o\
Z2KL`\
F4CKb\
FUW?P\
F<HJ@\
\\@Bno\
EC=^Z\
",/*173*/ "\
F;lTW\
]fS^^\
F1W_8\
iK7?Z\
]>98^\
OTD^f\
F`cfT\
FlQim\
EG;ek\
",/*174*/ "\
=h_?D\
Fm_@a\
`6N4o\
0K2Zn\
F3mgl\
GKoBF\
FEn]U\
`9nX:\
JC=^Z\
",/*175*/ "\
a_dgK\
Fa_f^\
Jm_@a\
D6N4o\
bmElf\
FOOT5\
6;25X\
5KoBF\
HY@kH\
",/*176*/ "\
>K7?Z\
E5l1A\
",/*177*/ "\
F_GK6\
E>98^\
",/*178*/ "\
bmElf\
ZK2Zn\
oC9gg\
1KoBF\
E8`YU\
",/*179*/ "\
8m_@a\
Ekh^S\
E5l1A\
1a^II\
F9RS0\
EkZCf\
FK2Zn\
\\ONP>\
EY@kH\
",/*180*/ "\
jK7?Z\
EOOT5\
7oPUS\
7RPIY\
",/*181*/ "\
b_dgK\
8Dn1[\
<9RS0\
F4CKb\
FHPfj\
FKoBF\
",/*182*/ "\
=TD^f\
c`cfT\
",/*183*/ "\
EN[hE\
ZK2Zn\
K@Bno\
",/*184*/ "\
EGaLX\
?K7?Z\
7=j^[\
=6N4o\
E6N4o\
Q`cEG\
;TD^f\
EGff6\
EX`T[\
FlQim\
",/*185*/ "\
Eh_?D\
ER[Y>\
iKoBF\
EoPUS\
FRPIY\
",/*186*/ "\
?OGOh\
EOGOh\
A>ffZ\
79RS0\
nK2Zn\
FlQim\
EP;Oe\
EoPUS\
",/*187*/ "\
F4m`_\
E>98^\
E>ffZ\
",/*188*/ "\
F=j^[\
F5l1A\
F>ffZ\
<P;Oe\
FP;Oe\
EC=^Z\
",/*189*/ "\
0a^II\
AoPUS\
",/*190*/ "\
DoMRh\
a_dgK\
gK7?Z\
8m_@a\
1a^II\
F9RS0\
S@Bno\
;P;Oe\
Z\\<QY\
",/*191*/ "\
FN[hE\
FGaLX\
CoMRh\
I;lTW\
Fa_f^\
1a^II\
[@?Ob\
F@Bno\
iEn]U\
jY@kH\
",/*192*/ "\
J;lTW\
AfS^^\
C6N4o\
^`cfT\
A\\<QY\
AC=^Z\
EC=^Z\
FDf8K\
",/*193*/ "\
W1W_8\
F5l1A\
<4aeo\
F4CKb\
",/*194*/ "\
a_dgK\
7m_@a\
na^II\
K@Bno\
EC=^Z\
ERPIY\
",/*195*/ "\
FfS^^\
F5l1A\
FVEM<\
ZK2Zn\
EP;Oe\
FC=^Z\
",/*196*/ "\
Z_GK6\
E3jTo\
G:h=:\
",/*197*/ "\
Eeo5^\
Fl7UW\
0EYe[\
",/*198*/ "\
EN:8n\
M9Hnh\
bmElf\
M4aeo\
H4aeo\
E9nX:\
",/*199*/ "\
Fh_?D\
E9Hnh\
]X`T[\
<P;Oe\
",/*200*/ "\
2;lTW\
94_42\
21W_8\
E>98^\
bmElf\
d`cfT\
L@Bno\
",/*201*/ "\
_1W_8\
@Yk]h\
EK2Zn\
OG;ek\
FC=^Z\
FEYe[\
",/*202*/ "\
E_GK6\
\\LYPX\
Zeo5^\
=h_?D\
F4aeo\
Y2KL`\
_`cfT\
EX`T[\
E@?Ob\
F;25X\
<P;Oe\
",/*203*/ "\
Ed00?\
=h_?D\
",/*204*/ "\
CoMRh\
b_GK6\
[6N4o\
E@Bno\
E:h=:\
",/*205*/ "\
DoMRh\
F4_42\
F_dgK\
Feo5^\
Fd00?\
XOGOh\
FfS^^\
F1W_8\
Fh_?D\
FDn1[\
Fkh^S\
\\ONP>\
FG;ek\
F:h=:\
FDf8K\
",/*206*/ "\
6]69;\
M>98^\
7>98^\
mY@kH\
",/*207*/ "\
EkPBl\
",/*208*/ "\
E_dgK\
bmElf\
F4CKb\
FDf8K\
",/*209*/ "\
:eo5^\
Fd00?\
:6N4o\
53mgl\
FG;ek\
",/*210*/ "\
c_GK6\
F1W_8\
Ph_?D\
F5l1A\
eONP>\
U:h=:\
",/*211*/ "\
E>ffZ\
1mElf\
FUW?P\
DX`T[\
",/*212*/ "\
1a^II\
Y2KL`\
E@?Ob\
FG;ek\
",/*213*/ "\
E]69;\
M9Hnh\
>6N4o\
AoPUS\
",/*214*/ "\
E]69;\
HOGOh\
gVEM<\
F\\gDK\
EP;Oe\
Fb11d\
JC=^Z\
gEYe[\
",/*215*/ "\
EN[hE\
E5l1A\
1a^II\
EVEM<\
JC=^Z\
",/*216*/ "\
B6N4o\
UVEM<\
F@Bno\
EG;ek\
Fi0^^\
",/*217*/ "\
bN:8n\
EUW?P\
JG;ek\
",/*218*/ "\
E;25X\
",/*219*/ "\
F;lTW\
o]69;\
Eeo5^\
<9RS0\
EP;Oe\
CRPIY\
",/*220*/ "\
I;lTW\
Z6N4o\
F9RS0\
>;25X\
Eogf4\
Fogf4\
FP;Oe\
JC=^Z\
",/*221*/ "\
EBgPm\
FDn1[\
AG;ek\
",/*222*/ "\
Z_GK6\
F_dgK\
EDn1[\
F6N4o\
\\@?Ob\
F@Bno\
EP;Oe\
FeTJ^\
",/*223*/ "\
8?MAC\
E4m`_\
F5l1A\
>TD^f\
3\\gDK\
FeTJ^\
F:h=:\
IRPIY\
ERPIY\
",/*224*/ "\
>;lTW\
S?MAC\
Eeo5^\
EDn1[\
V>98^\
E>98^\
h`cEG\
bmElf\
F4CKb\
Eogf4\
",/*225*/ "\
E]69;\
EOGOh\
L6N4o\
\\6N4o\
\\4aeo\
d`cfT\
4KoBF\
<P;Oe\
V\\<QY\
",/*226*/ "\
M9Hnh\
EVEM<\
",/*227*/ "\
EoMRh\
J;lTW\
_X`T[\
",/*228*/ "\
MoMRh\
Fm_@a\
E=j^[\
@Yk]h\
F9RS0\
",/*229*/ "\
M?MAC\
M9Hnh\
EDf8K\
",/*230*/ "\
J?MAC\
V>98^\
64aeo\
ZK2Zn\
0K2Zn\
L@Bno\
ElQim\
FONP>\
<ogf4\
F0V=K\
E\\<QY\
",/*231*/ "\
EGaLX\
E5l1A\
F8`YU\
",/*232*/ "\
a_dgK\
<4aeo\
E@Bno\
<P;Oe\
;P;Oe\
",/*233*/ "\
F8W8]\
M6N4o\
0a^II\
F9RS0\
\\`cfT\
M3mgl\
FeTJ^\
M:h=:\
EoPUS\
",/*234*/ "\
FBgPm\
=h_?D\
W>98^\
T9Hnh\
16N4o\
FOOT5\
nC9gg\
AoPUS\
QY@kH\
",/*235*/ "\
FRPIY\
",/*236*/ "\
MoMRh\
FoMRh\
FLYPX\
1mElf\
E@?Ob\
oC9gg\
",/*237*/ "\
=4_42\
`>98^\
3\\gDK\
EC9gg\
AoPUS\
",/*238*/ "\
5oMRh\
F>ffZ\
EkPBl\
[@Bno\
",/*239*/ "\
E3jTo\
",/*240*/ "\
Ceo5^\
XOGOh\
F5l1A\
E9RS0\
_`cfT\
EoPUS\
",/*241*/ "\
Mh_?D\
K@Bno\
4\\gDK\
ElQim\
PG;ek\
EP;Oe\
",/*242*/ "\
E4_42\
FOGOh\
Ea_f^\
[@?Ob\
E@?Ob\
E3jTo\
TVEM<\
",/*243*/ "\
EfS^^\
E5l1A\
@Yk]h\
F`cfT\
FK2Zn\
[@Bno\
V3mgl\
hKoBF\
",/*244*/ "\
:4_42\
E]69;\
F4m`_\
E>98^\
JC=^Z\
",/*245*/ "\
f>98^\
E5l1A\
<9RS0\
E`cfT\
\\@Bno\
",/*246*/ "\
[LYPX\
GOGOh\
EfS^^\
Fb11d\
AoPUS\
",/*247*/ "\
EN:8n\
F9RS0\
EVEM<\
ZK2Zn\
B@Bno\
F@Bno\
V3mgl\
",/*248*/ "\
c_GK6\
C6N4o\
M6N4o\
EkZCf\
d`cfT\
[`cfT\
F3jTo\
E9nX:\
S:h=:\
ERPIY\
FRPIY\
",/*249*/ "\
E;lTW\
?K7?Z\
F`cfT\
",/*250*/ "\
FoMRh\
Eeo5^\
Fkh^S\
F3mgl\
FbmQM\
FKoBF\
ERPIY\
",/*251*/ "\
VoMRh\
_4m`_\
EOOT5\
E9RS0\
^`cfT\
oC9gg\
",/*252*/ "\
EBgPm\
Ea_f^\
]6N4o\
EOOT5\
^VEM<\
FK2Zn\
",/*253*/ "\
BoMRh\
F_GK6\
7m_@a\
E<HJ@\
EHPfj\
EC9gg\
E\\<QY\
",/*254*/ "\
M9Hnh\
F5l1A\
FGff6\
FR[Y>\
<ogf4\
<P;Oe\
",/*255*/ "\
I;lTW\
F_dgK\
aOGOh\
Em_@a\
E9Hnh\
k`cEG\
k>ffZ\
>TD^f\
MmElf\
34aeo\
39RS0\
32KL`\
3ogf4\
3P;Oe\
3\\<QY\
",/*256*/ "\
LLYPX\
Eh_?D\
Pm_@a\
8m_@a\
FUW?P\
^`cfT\
",/*257*/ "\
Yh_?D\
Fm_@a\
F@?Ob\
EVEM<\
FRPIY\
",/*258*/ "\
ETD^f\
EmElf\
1KoBF\
",/*259*/ "\
F1W_8\
7m_@a\
ERPIY\
",/*260*/ "\
Ea_f^\
F5l1A\
1a^II\
I4aeo\
7HPfj\
0KoBF\
JC=^Z\
",/*261*/ "\
86N4o\
Ea^II\
Fa6mk\
EK2Zn\
6\\<QY\
",/*262*/ "\
5oMRh\
N>98^\
F5l1A\
Y2KL`\
EkZCf\
CX`T[\
\\@Bno\
",/*263*/ "\
\\4m`_\
FJIdY\
FP;Oe\
FRPIY\
",/*264*/ "\
EN:8n\
EfS^^\
=X`T[\
=VEM<\
L@Bno\
3\\gDK\
gC9gg\
=KoBF\
=\\<QY\
@RPIY\
=i0^^\
=Y@kH\
",/*265*/ "\
`1W_8\
R6N4o\
E4CKb\
QK2Zn\
",/*266*/ "\
>4_42\
F]69;\
3\\gDK\
nC9gg\
U:h=:\
",/*267*/ "\
Feo5^\
@>98^\
=C=^Z\
",/*268*/ "\
aOGOh\
EK7?Z\
7OOT5\
TX`T[\
T@?Ob\
ElQim\
eONP>\
Zi0^^\
",/*269*/ "\
o]69;\
E4CKb\
h3mgl\
hG;ek\
i:h=:\
",/*270*/ "\
FKoBF\
?ogf4\
",/*271*/ "\
EGaLX\
E_GK6\
Ea_f^\
FUW?P\
V3mgl\
",/*272*/ "\
F;lTW\
E@Bno\
nC9gg\
EC9gg\
",/*273*/ "\
CLYPX\
@Yk]h\
E@?Ob\
0K2Zn\
",/*274*/ "\
e>98^\
Fa6mk\
F4CKb\
OVEM<\
",/*275*/ "\
5oMRh\
E>ffZ\
nOOT5\
oC9gg\
AoPUS\
",/*276*/ "\
BN[hE\
",/*277*/ "\
FOGOh\
Xh_?D\
e>98^\
<\\<QY\
",/*278*/ "\
1eo5^\
Fa_f^\
Eh_?D\
F@Bno\
FeTJ^\
IC=^Z\
",/*279*/ "\
F;lTW\
1eo5^\
L9Hnh\
bmElf\
eX`T[\
L@Bno\
Fogf4\
EC=^Z\
ERPIY\
",/*280*/ "\
d`cfT\
",/*281*/ "\
J;lTW\
>TD^f\
C`cfT\
FG;ek\
",/*282*/ "\
4oMRh\
@;lTW\
FN:8n\
=h_?D\
F5l1A\
GVEM<\
6HPfj\
oC9gg\
GG;ek\
",/*283*/ "\
>]69;\
Fd00?\
FfS^^\
`JIdY\
MTD^f\
^`cfT\
\\`cfT\
`HPfj\
FHPfj\
FlQim\
FONP>\
",/*284*/ "\
a6N4o\
Ea^II\
EC9gg\
Fogf4\
Z\\<QY\
",/*285*/ "\
Feo5^\
Fh_?D\
E>ffZ\
0a^II\
F4CKb\
",/*286*/ "\
n]69;\
F_dgK\
E>98^\
E9RS0\
b2KL`\
FR[Y>\
d`cfT\
0K2Zn\
FRPIY\
",/*287*/ "\
7LYPX\
8m_@a\
Fkh^S\
8:h=:\
8RPIY\
",/*288*/ "\
Em_@a\
;P;Oe\
EC=^Z\
",/*289*/ "\
dN[hE\
F_GK6\
EkZCf\
=;25X\
PP;Oe\
",/*290*/ "\
F4_42\
Feo5^\
7=j^[\
E4m`_\
E9Hnh\
E>ffZ\
EX`T[\
F@?Ob\
4\\gDK\
",/*291*/ "\
7?MAC\
Eogf4\
N\\<QY\
",/*292*/ "\
FBgPm\
ffS^^\
FR[Y>\
FUW?P\
V3mgl\
",/*293*/ "\
EDn1[\
F5l1A\
A>ffZ\
FI6Z@\
7TD^f\
[@?Ob\
ZK2Zn\
E@Bno\
F;25X\
FC9gg\
FONP>\
ERPIY\
",/*294*/ "\
Feo5^\
Fd00?\
MOGOh\
F@Bno\
E\\gDK\
;P;Oe\
",/*295*/ "\
c_GK6\
7=j^[\
h>98^\
h6N4o\
E<HJ@\
^VEM<\
",/*296*/ "\
a_dgK\
FDn1[\
E4m`_\
",/*297*/ "\
_1W_8\
E9Hnh\
F9RS0\
FVEM<\
",/*298*/ "\
f_GK6\
<9RS0\
F@Bno\
",/*299*/ "\
;;lTW\
EDn1[\
M6N4o\
F5l1A\
EC9gg\
JC=^Z\
",/*300*/ "\
R?MAC\
E@?Ob\
",/*301*/ "\
nN:8n\
Ekh^S\
bmElf\
E4aeo\
",/*302*/ "\
:h_?D\
D9Hnh\
PG;ek\
0EYe[\
",/*303*/ "\
7m_@a\
E5l1A\
ER[Y>\
FDf8K\
",/*304*/ "\
b_GK6\
E@0>n\
Ea_f^\
k2KL`\
",/*305*/ "\
L9Hnh\
>>ffZ\
1mElf\
FlQim\
oC9gg\
E0V=K\
[\\<QY\
",/*306*/ "\
>TD^f\
E3mgl\
?oPUS\
",/*307*/ "\
Fd00?\
1a^II\
FK2Zn\
FONP>\
[i0^^\
",/*308*/ "\
Fa_f^\
_4m`_\
E0V=K\
",/*309*/ "\
FOOT5\
EkZCf\
oC9gg\
FKoBF\
Yi0^^\
",/*310*/ "\
FoMRh\
E4aeo\
Fogf4\
F:h=:\
",/*311*/ "\
V>98^\
E>98^\
na^II\
\\@?Ob\
EG;ek\
F8`YU\
",/*312*/ "\
\\EYe[\
",/*313*/ "\
F_dgK\
FGFK5\
Fh_?D\
7>ffZ\
na^II\
OVEM<\
EHPfj\
",/*314*/ "\
E_dgK\
G>98^\
M`cEG\
FONP>\
",/*315*/ "\
EC=^Z\
",/*316*/ "\
EkZCf\
2En]U\
8P;Oe\
FP;Oe\
Y\\<QY\
",/*317*/ "\
Eeo5^\
d`cfT\
<;25X\
2En]U\
JC=^Z\
",/*318*/ "\
JC=^Z\
",/*319*/ "\
XOGOh\
Ea_f^\
1a^II\
FbmQM\
FG;ek\
",/*320*/ "\
5oMRh\
E_dgK\
F_dgK\
Mm_@a\
Ekh^S\
a6N4o\
EkZCf\
EKoBF\
FKoBF\
",/*321*/ "\
L4_42\
HOGOh\
Fh_?D\
F4m`_\
E9Hnh\
FTD^f\
E`cfT\
03mgl\
F:h=:\
",/*322*/ "\
EBgPm\
Beo5^\
F5l1A\
E4aeo\
<9RS0\
",/*323*/ "\
6OOT5\
;9RS0\
[@?Ob\
EK2Zn\
FKoBF\
E:h=:\
",/*324*/ "\
0a^II\
jOOT5\
EOOT5\
E<HJ@\
E`cfT\
E3mgl\
EONP>\
FG;ek\
",/*325*/ "\
E]69;\
L9Hnh\
EI6Z@\
@4aeo\
YK2Zn\
o3mgl\
=;25X\
OG;ek\
",/*326*/ "\
Eeo5^\
C6N4o\
F5l1A\
Ma^II\
JC=^Z\
@RPIY\
",/*327*/ "\
m`cEG\
<TD^f\
EK2Zn\
FEn]U\
EoPUS\
",/*328*/ "\
M9Hnh\
L9Hnh\
F>ffZ\
omElf\
EkZCf\
^`cfT\
F@Bno\
F3mgl\
EC9gg\
IC=^Z\
GRPIY\
",/*329*/ "\
=h_?D\
T`cEG\
0a^II\
YmElf\
<9RS0\
nC9gg\
EC=^Z\
",/*330*/ "\
FfS^^\
FDn1[\
iJIdY\
d`cfT\
a`cfT\
^`cfT\
EX`T[\
E0V=K\
",/*331*/ "\
F;lTW\
<h_?D\
E5l1A\
CKoBF\
",/*332*/ "\
=h_?D\
H6N4o\
ETD^f\
<9RS0\
F@Bno\
JC=^Z\
",/*333*/ "\
EN[hE\
5oMRh\
h_GK6\
E@?Ob\
K@Bno\
E\\gDK\
E0V=K\
F0V=K\
JC=^Z\
",/*334*/ "\
FN[hE\
FoMRh\
F_GK6\
F?MAC\
FLYPX\
F4_42\
F_dgK\
FN:8n\
Feo5^\
Fd00?\
FOGOh\
EOGOh\
FfS^^\
F1W_8\
FK7?Z\
Fh_?D\
Fm_@a\
Fkh^S\
F>98^\
F9Hnh\
F6N4o\
F`cEG\
FJIdY\
FI6Z@\
Fa^II\
FTD^f\
FmElf\
FOOT5\
FYk]h\
F4aeo\
F9RS0\
F2KL`\
FkPBl\
F@?Ob\
FG;ek\
E0V=K\
",/*335*/ "\
7=j^[\
EGff6\
<9RS0\
E@?Ob\
",/*336*/ "\
E_GK6\
V9Hnh\
4`cEG\
E9RS0\
`ONP>\
OG;ek\
",/*337*/ "\
n]69;\
F_dgK\
FGFK5\
aOGOh\
[fS^^\
E<HJ@\
2KoBF\
",/*338*/ "\
>;lTW\
E4m`_\
E`cfT\
0K2Zn\
FKoBF\
",/*339*/ "\
cN:8n\
ceo5^\
M9Hnh\
FK2Zn\
",/*340*/ "\
M9Hnh\
n3mgl\
OG;ek\
",/*341*/ "\
MmElf\
EUW?P\
5ONP>\
FONP>\
EKoBF\
",/*342*/ "\
Fm_@a\
JC=^Z\
",/*343*/ "\
EN[hE\
N>98^\
L6N4o\
FR[Y>\
U3mgl\
FONP>\
",/*344*/ "\
Ea_f^\
<9RS0\
o3mgl\
E3mgl\
JC=^Z\
FC=^Z\
",/*345*/ "\
MOGOh\
51W_8\
L@Bno\
E;25X\
",/*346*/ "\
F;lTW\
EI6Z@\
EC9gg\
IEYe[\
",/*347*/ "\
EN:8n\
\\fS^^\
E4m`_\
",/*348*/ "\
O_GK6\
MOGOh\
>TD^f\
Fa6mk\
EUW?P\
\\X`T[\
FK2Zn\
F@Bno\
U3mgl\
FEn]U\
<eTJ^\
U:h=:\
?oPUS\
F\\<QY\
JC=^Z\
",/*349*/ "\
7OOT5\
FOOT5\
UVEM<\
",/*350*/ "\
H_GK6\
A>ffZ\
i9RS0\
FRPIY\
",/*351*/ "\
E;lTW\
Y2KL`\
oVEM<\
PG;ek\
?RPIY\
FY@kH\
",/*352*/ "\
EGFK5\
EfS^^\
NTD^f\
EKoBF\
Z\\<QY\
FRPIY\
",/*353*/ "\
F_GK6\
c>98^\
[@?Ob\
OVEM<\
F@Bno\
5ONP>\
E8`YU\
",/*354*/ "\
aOGOh\
EK2Zn\
FG;ek\
",/*355*/ "\
DBgPm\
XOGOh\
FfS^^\
F1W_8\
Sh_?D\
Fh_?D\
7m_@a\
F`cfT\
F@?Ob\
F3jTo\
0K2Zn\
FK2Zn\
F3mgl\
F\\gDK\
FONP>\
Fogf4\
FP;Oe\
FoPUS\
Fl7UW\
",/*356*/ "\
OLYPX\
Eeo5^\
Em_@a\
1>98^\
4OOT5\
Fb11d\
",/*357*/ "\
EfS^^\
D6N4o\
ETD^f\
F2KL`\
EUW?P\
E<HJ@\
F`cfT\
n3mgl\
Fb11d\
",/*358*/ "\
ELYPX\
EGFK5\
f>98^\
L9Hnh\
FGff6\
\\@Bno\
",/*359*/ "\
?6N4o\
bmElf\
;9RS0\
EK2Zn\
nC9gg\
FKoBF\
EoPUS\
JC=^Z\
FDf8K\
",/*360*/ "\
S?MAC\
bmElf\
EKoBF\
[\\<QY\
IC=^Z\
oEYe[\
",/*361*/ "\
Ed00?\
WOGOh\
I:h=:\
Fl7UW\
E8`YU\
ARPIY\
ERPIY\
",/*362*/ "\
E_GK6\
1eo5^\
`ONP>\
",/*363*/ "\
B;lTW\
EGFK5\
IOGOh\
V>98^\
E5l1A\
\\@?Ob\
Eogf4\
[\\<QY\
",/*364*/ "\
Eeo5^\
FC9gg\
;P;Oe\
",/*365*/ "\
EN:8n\
cONP>\
",/*366*/ "\
V>98^\
92KL`\
93mgl\
",/*367*/ "\
`1W_8\
EJIdY\
FP;Oe\
EeTJ^\
",/*368*/ "\
n]69;\
Eeo5^\
OTD^f\
E`cfT\
@P;Oe\
E0V=K\
",/*369*/ "\
F_dgK\
H>98^\
EKoBF\
",/*370*/ "\
Em_@a\
_6N4o\
_4aeo\
F0V=K\
",/*371*/ "\
CoMRh\
",/*372*/ "\
J;lTW\
GOGOh\
GfS^^\
;9RS0\
\\@?Ob\
E0V=K\
?oPUS\
",/*373*/ "\
]1W_8\
bmElf\
gK2Zn\
nC9gg\
<P;Oe\
\\\\<QY\
HRPIY\
@RPIY\
",/*374*/ "\
amElf\
Fa6mk\
EKoBF\
FRPIY\
oEYe[\
",/*375*/ "\
:;lTW\
SfS^^\
Eh_?D\
>TD^f\
EoPUS\
",/*376*/ "\
5oMRh\
EN:8n\
EGFK5\
Ea_f^\
6OOT5\
<9RS0\
E0V=K\
[\\<QY\
JC=^Z\
",/*377*/ "\
EGFK5\
aOGOh\
FDn1[\
l`cEG\
l>ffZ\
NkPBl\
FUW?P\
E<HJ@\
EG;ek\
",/*378*/ "\
BoMRh\
Ea_f^\
`1W_8\
7=j^[\
nC9gg\
FEn]U\
E:h=:\
",/*379*/ "\
N_dgK\
Feo5^\
FGFK5\
E5l1A\
E\\gDK\
FONP>\
EKoBF\
FP;Oe\
",/*380*/ "\
FDn1[\
NkPBl\
",/*381*/ "\
EoMRh\
c_GK6\
Em_@a\
X6N4o\
E5l1A\
d`cfT\
PG;ek\
X9nX:\
",/*382*/ "\
e>98^\
E>98^\
n;25X\
Z\\<QY\
",/*383*/ "\
[fS^^\
E`cfT\
L@?Ob\
F@Bno\
",/*384*/ "\
1:h=:\
",/*385*/ "\
c_GK6\
]4m`_\
]6N4o\
7OOT5\
Eb11d\
",/*386*/ "\
I;lTW\
=>98^\
",/*387*/ "\
E4_42\
V9Hnh\
nC9gg\
;ogf4\
",/*388*/ "\
EGFK5\
E>98^\
F<HJ@\
F@Bno\
FG;ek\
",/*389*/ "\
:TD^f\
EbmQM\
E0V=K\
",/*390*/ "\
Ea_f^\
4KoBF\
FeTJ^\
GRPIY\
FRPIY\
",/*391*/ "\
Ieo5^\
EGFK5\
L9Hnh\
56N4o\
E@?Ob\
dONP>\
;P;Oe\
JC=^Z\
",/*392*/ "\
84_42\
EI6Z@\
",/*393*/ "\
^`cfT\
?oPUS\
",/*394*/ "\
E;lTW\
MOOT5\
7Yk]h\
<9RS0\
2\\gDK\
EC=^Z\
",/*395*/ "\
amElf\
Eb11d\
IC=^Z\
",/*396*/ "\
Eh_?D\
[@?Ob\
2En]U\
?oPUS\
",/*397*/ "\
0a^II\
d`cfT\
FKoBF\
",/*398*/ "\
<9RS0\
",/*399*/ "\
Ea_f^\
^`cfT\
FeTJ^\
FRPIY\
dY@kH\
",/*400*/ "\
b_GK6\
S?MAC\
[fS^^\
CX`T[\
ZK2Zn\
FoPUS\
[\\<QY\
",/*401*/ "\
b_GK6\
OLYPX\
F4_42\
FGFK5\
E9Hnh\
0a^II\
<9RS0\
FG;ek\
",/*402*/ "\
`_GK6\
OLYPX\
_1W_8\
dONP>\
<P;Oe\
",/*403*/ "\
`1W_8\
?:h=:\
NEYe[\
",/*404*/ "\
A;lTW\
nC9gg\
[i0^^\
",/*405*/ "\
FN:8n\
EGFK5\
E5l1A\
LJIdY\
EmElf\
F<HJ@\
F`cfT\
K@Bno\
Eogf4\
W:h=:\
?oPUS\
IC=^Z\
",/*406*/ "\
Aeo5^\
;6N4o\
mC9gg\
",/*407*/ "\
X4_42\
\\@Bno\
FRPIY\
",/*408*/ "\
EmElf\
NkPBl\
[@?Ob\
Eb11d\
",/*409*/ "\
E4aeo\
",/*410*/ "\
E?MAC\
X_dgK\
<9RS0\
;ogf4\
EP;Oe\
\\EYe[\
",/*411*/ "\
j_GK6\
E_GK6\
OLYPX\
Fd00?\
29RS0\
NkPBl\
EX`T[\
oC9gg\
EG;ek\
",/*412*/ "\
FGFK5\
@C=^Z\
FRPIY\
FDf8K\
",/*413*/ "\
c_GK6\
H;lTW\
Rm_@a\
J9Hnh\
EI6Z@\
WX`T[\
W@?Ob\
FKoBF\
0EYe[\
",/*414*/ "\
EJIdY\
EK2Zn\
FK2Zn\
kG;ek\
",/*415*/ "\
Ea_f^\
7m_@a\
W>98^\
<4aeo\
Bogf4\
F\\<QY\
F8`YU\
",/*416*/ "\
CoMRh\
E4CKb\
",/*417*/ "\
FOGOh\
Em_@a\
IC=^Z\
",/*418*/ "\
TVEM<\
JC=^Z\
",/*419*/ "\
C6N4o\
ER[Y>\
4ONP>\
",/*420*/ "\
66N4o\
1OOT5\
3OOT5\
M2KL`\
E@?Ob\
=;25X\
",/*421*/ "\
Eeo5^\
aOGOh\
EfS^^\
Fl7UW\
",/*422*/ "\
aOGOh\
Em_@a\
F4CKb\
E`cfT\
FC=^Z\
",/*423*/ "\
b_GK6\
4eo5^\
EOGOh\
E1W_8\
:6N4o\
",/*424*/ "\
OLYPX\
OK7?Z\
@Yk]h\
F\\gDK\
",/*425*/ "\
EN[hE\
E>ffZ\
ElQim\
HRPIY\
",/*426*/ "\
;RPIY\
FRPIY\
",/*427*/ "\
R6N4o\
?>ffZ\
R@?Ob\
FG;ek\
",/*428*/ "\
I;lTW\
Eeo5^\
HOGOh\
ma^II\
cHPfj\
Eb11d\
E8`YU\
",/*429*/ "\
5oMRh\
c_GK6\
Em_@a\
\\@?Ob\
mY@kH\
",/*430*/ "\
b6N4o\
amElf\
",/*431*/ "\
na^II\
I4aeo\
F3mgl\
nC9gg\
Eogf4\
",/*432*/ "\
aOGOh\
M>98^\
0mElf\
6OOT5\
H4aeo\
K@Bno\
PG;ek\
2En]U\
FoPUS\
",/*433*/ "\
EI6Z@\
Ti0^^\
",/*434*/ "\
=;lTW\
F@Bno\
=KoBF\
?oPUS\
FC=^Z\
",/*435*/ "\
E;lTW\
COGOh\
<h_?D\
C6N4o\
0mElf\
99RS0\
92KL`\
",/*436*/ "\
Y`cEG\
<P;Oe\
EoPUS\
",/*437*/ "\
F4_42\
ifS^^\
n4aeo\
F8`YU\
GRPIY\
",/*438*/ "\
UOGOh\
E9RS0\
V3mgl\
FC=^Z\
",/*439*/ "\
5oMRh\
`_dgK\
EGFK5\
JfS^^\
E5l1A\
",/*440*/ "\
EGaLX\
E4m`_\
EY@kH\
",/*441*/ "\
c`cfT\
3ONP>\
",/*442*/ "\
Ed00?\
T>98^\
]`cfT\
3\\gDK\
",/*443*/ "\
OVEM<\
o3mgl\
1KoBF\
",/*444*/ "\
OLYPX\
E>98^\
I4aeo\
E\\gDK\
LKoBF\
Fi0^^\
EY@kH\
\\EYe[\
",/*445*/ "\
b_GK6\
Em_@a\
OG;ek\
J\\<QY\
",/*446*/ "\
1N:8n\
E9Hnh\
;9RS0\
EKoBF\
",/*447*/ "\
\\fS^^\
W>98^\
V>98^\
F4aeo\
OG;ek\
;P;Oe\
F8`YU\
@RPIY\
",/*448*/ "\
`K7?Z\
F<HJ@\
L@?Ob\
",/*449*/ "\
NLYPX\
eX`T[\
ZK2Zn\
@RPIY\
\\EYe[\
",/*450*/ "\
EGFK5\
L9Hnh\
OVEM<\
",/*451*/ "\
6=j^[\
d`cfT\
YK2Zn\
",/*452*/ "\
G_GK6\
BN:8n\
ROGOh\
F4m`_\
e>98^\
<9RS0\
",/*453*/ "\
SLYPX\
1eo5^\
7m_@a\
EJIdY\
EG;ek\
",/*454*/ "\
b_GK6\
EGff6\
M9RS0\
EKoBF\
",/*455*/ "\
j_GK6\
i_GK6\
EC9gg\
",/*456*/ "\
E4aeo\
3\\gDK\
<P;Oe\
",/*457*/ "\
PG;ek\
",/*458*/ "\
4oMRh\
:;lTW\
:TD^f\
E<HJ@\
EX`T[\
<P;Oe\
ARPIY\
",/*459*/ "\
ON[hE\
Ed00?\
U6N4o\
<9RS0\
F`cfT\
<;25X\
SEYe[\
",/*460*/ "\
4oMRh\
OK7?Z\
^`cfT\
EG;ek\
<ogf4\
<P;Oe\
@oPUS\
[\\<QY\
",/*461*/ "\
7m_@a\
El7UW\
",/*462*/ "\
a_dgK\
EOOT5\
El7UW\
",/*463*/ "\
E@0>n\
fJIdY\
E9RS0\
",/*464*/ "\
;9RS0\
",/*465*/ "\
<9RS0\
<2KL`\
FKoBF\
FP;Oe\
ARPIY\
",/*466*/ "\
EoMRh\
`_dgK\
IfS^^\
E>ffZ\
@Yk]h\
<9RS0\
E4CKb\
EkZCf\
13mgl\
",/*467*/ "\
=LYPX\
>]69;\
na^II\
fX`T[\
E@?Ob\
",/*468*/ "\
YK2Zn\
OG;ek\
E0V=K\
",/*469*/ "\
OLYPX\
FGFK5\
;2KL`\
",/*470*/ "\
E4CKb\
OVEM<\
",/*471*/ "\
<h_?D\
V>98^\
_C9gg\
",/*472*/ "\
5;lTW\
Ceo5^\
_1W_8\
e>98^\
D6N4o\
IC=^Z\
",/*473*/ "\
L9Hnh\
",/*474*/ "\
Eeo5^\
\\mElf\
EK2Zn\
EG;ek\
",/*475*/ "\
EGaLX\
n>98^\
ma^II\
",/*476*/ "\
Leo5^\
I4aeo\
EKoBF\
",/*477*/ "\
B;lTW\
FLYPX\
EGFK5\
EDn1[\
ElQim\
",/*478*/ "\
E9Hnh\
[@?Ob\
03mgl\
",/*479*/ "\
[fS^^\
Em_@a\
P2KL`\
IG;ek\
",/*480*/ "\
f>98^\
",/*481*/ "\
E8W8]\
=]69;\
MfS^^\
F4m`_\
7`cEG\
oEYe[\
",/*482*/ "\
n]69;\
E4aeo\
E<HJ@\
a`cfT\
FeTJ^\
FRPIY\
",/*483*/ "\
i`cEG\
EI6Z@\
kKoBF\
",/*484*/ "\
?oMRh\
?_GK6\
7OOT5\
IC=^Z\
",/*485*/ "\
I;lTW\
dN:8n\
EGFK5\
P9Hnh\
^`cfT\
Eogf4\
FeTJ^\
",/*486*/ "\
",/*487*/ "\
4oMRh\
`OGOh\
M9Hnh\
;9RS0\
GRPIY\
",/*488*/ "\
`_dgK\
EGFK5\
FOGOh\
[\\<QY\
ARPIY\
",/*489*/ "\
loMRh\
l_GK6\
nm_@a\
n=j^[\
nDn1[\
EmElf\
L2KL`\
d`cfT\
[@?Ob\
nHPfj\
?P;Oe\
",/*490*/ "\
E@?Ob\
",/*491*/ "\
7?MAC\
Y6N4o\
E>ffZ\
^VEM<\
F9nX:\
FP;Oe\
FoPUS\
FRPIY\
",/*492*/ "\
L9Hnh\
<TD^f\
",/*493*/ "\
fK7?Z\
=>ffZ\
0mElf\
OmElf\
D@?Ob\
=;25X\
",/*494*/ "\
Ceo5^\
]K7?Z\
S`cEG\
EI6Z@\
MYk]h\
H4aeo\
ZK2Zn\
HC=^Z\
",/*495*/ "\
amElf\
ERPIY\
",/*496*/ "\
Ea_f^\
EI6Z@\
<TD^f\
k2KL`\
HP;Oe\
[\\<QY\
",/*497*/ "\
E;lTW\
_4_42\
EUW?P\
E;25X\
EoPUS\
ARPIY\
",/*498*/ "\
a_GK6\
74aeo\
;9RS0\
EUW?P\
OG;ek\
",/*499*/ "\
iJIdY\
FC=^Z\
",/*500*/ "\
`1W_8\
EI6Z@\
2OOT5\
c`cfT\
E0V=K\
",/*501*/ "\
",/*502*/ "\
9;lTW\
HfS^^\
G6N4o\
M6N4o\
E<HJ@\
",/*503*/ "\
5_GK6\
E8W8]\
M9Hnh\
0a^II\
",/*504*/ "\
b_GK6\
E>ffZ\
0OOT5\
;9RS0\
[@?Ob\
EKoBF\
EoPUS\
",/*505*/ "\
c`cfT\
EC=^Z\
?RPIY\
",/*506*/ "\
EGFK5\
\\@?Ob\
E3jTo\
",/*507*/ "\
I;lTW\
iK7?Z\
3`cEG\
EI6Z@\
EOOT5\
E<HJ@\
ZK2Zn\
",/*508*/ "\
KN[hE\
`4_42\
>>98^\
^`cfT\
U`cfT\
@P;Oe\
?\\<QY\
",};
}
