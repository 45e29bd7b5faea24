#pragma once

// Written by tools/embed/run from js/library/; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr const char* index[] = {
/*0*/ "\
b_dgK\
FDn1[\
F3jTo\
",/*1*/ "\
FLYPX\
F@Bno\
",/*2*/ "\
Mm_@a\
",/*3*/ "\
leo5^\
N9Hnh\
1a^II\
L@Bno\
F@Bno\
",/*4*/ "\
F]69;\
a9nX:\
<ogf4\
",/*5*/ "\
F@Bno\
",/*6*/ "\
GOOT5\
",/*7*/ "\
O_dgK\
",/*8*/ "\
ZOGOh\
F4m`_\
",/*9*/ "\
b_dgK\
kK2Zn\
",/*10*/ "\
nN[hE\
FGFK5\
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
",/*14*/ "\
:4_42\
U>98^\
_`cEG\
IG;ek\
",/*15*/ "\
b_GK6\
5iP:_\
",/*16*/ "\
DoMRh\
F9Hnh\
",/*17*/ "\
8m_@a\
FKoBF\
",/*18*/ "\
=]69;\
FGFK5\
d6N4o\
FJIdY\
5KoBF\
",/*19*/ "\
1a^II\
<9RS0\
EKoBF\
",/*20*/ "\
eN:8n\
Meo5^\
8m_@a\
",/*21*/ "\
09RS0\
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
UiP:_\
<P;Oe\
",/*27*/ "\
96N4o\
",/*28*/ "\
J4aeo\
FK2Zn\
",/*29*/ "\
F4_42\
F5l1A\
1a^II\
PG;ek\
",/*30*/ "\
bOGOh\
PK7?Z\
A6N4o\
eiP:_\
",/*31*/ "\
_`cfT\
WiP:_\
PG;ek\
",/*32*/ "\
8m_@a\
W>98^\
F>ffZ\
",/*33*/ "\
;;lTW\
Fa_f^\
F5l1A\
",/*34*/ "\
",/*35*/ "\
o?MAC\
FN:8n\
Fogf4\
",/*36*/ "\
@LYPX\
eeo5^\
FOOT5\
",/*37*/ "\
\\N:8n\
\\eo5^\
OK7?Z\
_`cfT\
",/*38*/ "\
7=j^[\
G>98^\
M9Hnh\
Fa^II\
",/*39*/ "\
a_dgK\
",/*40*/ "\
7=j^[\
FeTJ^\
",/*41*/ "\
c_GK6\
cmElf\
49RS0\
",/*42*/ "\
OK7?Z\
",/*43*/ "\
\\4_42\
?K7?Z\
W>98^\
",/*44*/ "\
6K7?Z\
L@Bno\
",/*45*/ "\
b4_42\
F4_42\
",/*46*/ "\
",/*47*/ "\
FGff6\
",/*48*/ "\
ON[hE\
MN:8n\
Jd00?\
JiP:_\
;ogf4\
;P;Oe\
",/*49*/ "\
aOGOh\
5iP:_\
",/*50*/ "\
N9Hnh\
",/*51*/ "\
bOGOh\
na^II\
",/*52*/ "\
FoMRh\
OLYPX\
",/*53*/ "\
5oMRh\
PLYPX\
FG;ek\
",/*54*/ "\
@6N4o\
",/*55*/ "\
:TD^f\
",/*56*/ "\
PLYPX\
l2KL`\
",/*57*/ "\
Weo5^\
8m_@a\
",/*58*/ "\
F9Hnh\
Z6N4o\
",/*59*/ "\
OK7?Z\
>6N4o\
;TD^f\
",/*60*/ "\
Em_@a\
X>98^\
0mElf\
",/*61*/ "\
:4_42\
",/*62*/ "\
M9Hnh\
C@Bno\
QG;ek\
F<KV^\
",/*63*/ "\
M4_42\
V6N4o\
=9RS0\
\\iP:_\
",/*64*/ "\
PN[hE\
B;lTW\
Fa_f^\
EOOT5\
GKoBF\
",/*65*/ "\
F]69;\
jK7?Z\
>Yk]h\
",/*66*/ "\
KLYPX\
PK7?Z\
FkPBl\
",/*67*/ "\
",/*68*/ "\
F]69;\
8m_@a\
F>ffZ\
d`cfT\
_`cfT\
",/*69*/ "\
o]69;\
Fd00?\
Z2KL`\
F`cfT\
",/*70*/ "\
bmElf\
d`cfT\
F<KV^\
",/*71*/ "\
9eo5^\
GOGOh\
G6N4o\
FOOT5\
EeTJ^\
",/*72*/ "\
c_GK6\
N9Hnh\
]`cEG\
",/*73*/ "\
F>98^\
J<KV^\
",/*74*/ "\
I_GK6\
8=j^[\
",/*75*/ "\
PN[hE\
Pkh^S\
e`cEG\
e>ffZ\
=TD^f\
OG;ek\
",/*76*/ "\
;oMRh\
4d00?\
",/*77*/ "\
Sm_@a\
",/*78*/ "\
Ceo5^\
",/*79*/ "\
",/*80*/ "\
I_GK6\
I;lTW\
?LYPX\
Meo5^\
AP;Oe\
",/*81*/ "\
__dgK\
dN:8n\
F>98^\
F4aeo\
_`cfT\
\\`cfT\
FiP:_\
",/*82*/ "\
",/*83*/ "\
F_GK6\
OLYPX\
fK7?Z\
V4m`_\
V6N4o\
cmElf\
",/*84*/ "\
H_GK6\
7m_@a\
5KoBF\
",/*85*/ "\
",/*86*/ "\
c_GK6\
EOOT5\
]@?Ob\
F@Bno\
",/*87*/ "\
Sm_@a\
",/*88*/ "\
0>98^\
06N4o\
EiP:_\
FKoBF\
",/*89*/ "\
F5l1A\
",/*90*/ "\
14_42\
",/*91*/ "\
M9Hnh\
FG;ek\
",/*92*/ "\
]>98^\
",/*93*/ "\
F@Bno\
",/*94*/ "\
6oMRh\
Od00?\
M6N4o\
g`cEG\
@Yk]h\
",/*95*/ "\
5oMRh\
Y6N4o\
FiP:_\
",/*96*/ "\
FOGOh\
5TD^f\
KiP:_\
",/*97*/ "\
7m_@a\
F@Bno\
a9nX:\
EeTJ^\
0EYe[\
",/*98*/ "\
MoMRh\
Y@?Ob\
K@?Ob\
KiP:_\
",/*99*/ "\
MoMRh\
=]69;\
Fm_@a\
bmElf\
FKoBF\
",/*100*/ "\
",/*101*/ "\
F_GK6\
",/*102*/ "\
:;lTW\
Ed00?\
8m_@a\
M6N4o\
NKoBF\
",/*103*/ "\
EP;Oe\
",/*104*/ "\
HOGOh\
",/*105*/ "\
J;lTW\
MOGOh\
M6N4o\
",/*106*/ "\
SoMRh\
Feo5^\
FYk]h\
",/*107*/ "\
kd00?\
U`cEG\
Fogf4\
",/*108*/ "\
5oMRh\
?oMRh\
54aeo\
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
",/*110*/ "\
EN:8n\
EOOT5\
K@Bno\
KiP:_\
",/*111*/ "\
A;lTW\
E9Hnh\
FP;Oe\
",/*112*/ "\
8m_@a\
K@Bno\
",/*113*/ "\
=]69;\
FOOT5\
Y2KL`\
",/*114*/ "\
E5l1A\
E9RS0\
F@?Ob\
",/*115*/ "\
c_GK6\
T2KL`\
K@Bno\
",/*116*/ "\
Fd00?\
HOGOh\
F>98^\
EK2Zn\
",/*117*/ "\
fK7?Z\
L@Bno\
",/*118*/ "\
FP;Oe\
",/*119*/ "\
m`cEG\
F5l1A\
I4aeo\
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
L@Bno\
",/*122*/ "\
54_42\
4]69;\
;TD^f\
ZK2Zn\
",/*123*/ "\
FN:8n\
E5l1A\
",/*124*/ "\
5oMRh\
F;lTW\
M9Hnh\
F9RS0\
",/*125*/ "\
gK7?Z\
N6N4o\
8>ffZ\
E@?Ob\
",/*126*/ "\
F_GK6\
",/*127*/ "\
NLYPX\
cmElf\
FEn]U\
",/*128*/ "\
FOGOh\
Fa_f^\
FmElf\
\\@?Ob\
F3jTo\
EP;Oe\
",/*129*/ "\
Fd00?\
",/*130*/ "\
",/*131*/ "\
",/*132*/ "\
E;lTW\
E=j^[\
0a^II\
_`cfT\
LP;Oe\
",/*133*/ "\
c4_42\
N>98^\
M9Hnh\
ha^II\
",/*134*/ "\
FOOT5\
L@Bno\
FEn]U\
",/*135*/ "\
Fa_f^\
e>98^\
g`cEG\
MmElf\
",/*136*/ "\
n>ffZ\
F9RS0\
",/*137*/ "\
c_GK6\
F?MAC\
FN:8n\
Fd00?\
<ogf4\
E<KV^\
",/*138*/ "\
N6N4o\
",/*139*/ "\
M9Hnh\
FR[Y>\
d`cfT\
E@Bno\
liP:_\
",/*140*/ "\
FK7?Z\
G<KV^\
",/*141*/ "\
5oMRh\
7m_@a\
@Yk]h\
DeTJ^\
",/*142*/ "\
>K7?Z\
E`cfT\
",/*143*/ "\
<;lTW\
FOOT5\
19RS0\
ViP:_\
",/*144*/ "\
jK7?Z\
_4m`_\
Y`cfT\
",/*145*/ "\
f>98^\
",/*146*/ "\
FN[hE\
bmElf\
FeTJ^\
",/*147*/ "\
FGaLX\
",/*148*/ "\
oeo5^\
`OGOh\
C6N4o\
4TD^f\
_`cfT\
",/*149*/ "\
F?MAC\
JOGOh\
",/*150*/ "\
8m_@a\
L6N4o\
Z2KL`\
",/*151*/ "\
Eeo5^\
HOGOh\
iK7?Z\
g`cEG\
",/*152*/ "\
F9Hnh\
F`cfT\
4KoBF\
a9nX:\
",/*153*/ "\
5oMRh\
c_GK6\
b_GK6\
]OGOh\
Fm_@a\
E9RS0\
",/*154*/ "\
Eeo5^\
8Dn1[\
Ekh^S\
E4aeo\
",/*155*/ "\
5oMRh\
O?MAC\
a_dgK\
EiP:_\
",/*156*/ "\
QOGOh\
iK7?Z\
",/*157*/ "\
OmElf\
",/*158*/ "\
OOGOh\
Fm_@a\
",/*159*/ "\
f]69;\
M9Hnh\
h2KL`\
",/*160*/ "\
Feo5^\
5m_@a\
e`cEG\
",/*161*/ "\
FLYPX\
FeTJ^\
",/*162*/ "\
E4_42\
",/*163*/ "\
3d00?\
bmElf\
8KoBF\
",/*164*/ "\
KN[hE\
2eo5^\
7=j^[\
na^II\
E9RS0\
",/*165*/ "\
F_dgK\
Feo5^\
ZK2Zn\
",/*166*/ "\
R?MAC\
<TD^f\
",/*167*/ "\
I;lTW\
Feo5^\
8OOT5\
",/*168*/ "\
F9RS0\
L@Bno\
J<KV^\
",/*169*/ "\
F4_42\
VOGOh\
D>98^\
OTD^f\
",/*170*/ "\
FN:8n\
U>98^\
EGff6\
",/*171*/ "\
Keo5^\
M`cEG\
2KoBF\
FeTJ^\
",/*172*/ "\
F_dgK\
FN:8n\
Feo5^\
Fd00?\
VOGOh\
FOGOh\
F9Hnh\
V6N4o\
Z2KL`\
\\@Bno\
",/*173*/ "\
F;lTW\
iK7?Z\
]>98^\
OTD^f\
F`cfT\
EG;ek\
",/*174*/ "\
=]69;\
Fm_@a\
`6N4o\
GKoBF\
FEn]U\
`9nX:\
",/*175*/ "\
a_dgK\
Fa_f^\
Jm_@a\
D6N4o\
bmElf\
FOOT5\
FiP:_\
5KoBF\
",/*176*/ "\
>K7?Z\
E5l1A\
",/*177*/ "\
F_GK6\
E>98^\
",/*178*/ "\
bmElf\
ZK2Zn\
1KoBF\
",/*179*/ "\
8m_@a\
Ekh^S\
E5l1A\
1a^II\
F9RS0\
FK2Zn\
",/*180*/ "\
jK7?Z\
EOOT5\
",/*181*/ "\
b_dgK\
8Dn1[\
<9RS0\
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
",/*185*/ "\
ER[Y>\
iKoBF\
",/*186*/ "\
?OGOh\
EOGOh\
A>ffZ\
79RS0\
nK2Zn\
EP;Oe\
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
",/*189*/ "\
0a^II\
",/*190*/ "\
DoMRh\
a_dgK\
gK7?Z\
8m_@a\
1a^II\
F9RS0\
S@Bno\
",/*191*/ "\
FN[hE\
FGaLX\
CoMRh\
I;lTW\
Fa_f^\
1a^II\
F@Bno\
iEn]U\
",/*192*/ "\
J;lTW\
Ad00?\
C6N4o\
^`cfT\
Fogf4\
A<KV^\
",/*193*/ "\
F5l1A\
<4aeo\
",/*194*/ "\
a_dgK\
7m_@a\
na^II\
K@Bno\
",/*195*/ "\
F5l1A\
ZK2Zn\
",/*196*/ "\
Z_GK6\
E3jTo\
",/*197*/ "\
Eeo5^\
",/*198*/ "\
EN:8n\
M9Hnh\
bmElf\
M4aeo\
H4aeo\
E9nX:\
",/*199*/ "\
E9Hnh\
",/*200*/ "\
2;lTW\
94_42\
E>98^\
bmElf\
d`cfT\
L@Bno\
",/*201*/ "\
@Yk]h\
OG;ek\
FEYe[\
",/*202*/ "\
E_GK6\
\\LYPX\
=]69;\
Zeo5^\
F4aeo\
Y2KL`\
_`cfT\
E@?Ob\
",/*203*/ "\
=]69;\
Ed00?\
",/*204*/ "\
CoMRh\
b_GK6\
[6N4o\
E@Bno\
",/*205*/ "\
DoMRh\
F4_42\
F_dgK\
Feo5^\
Fd00?\
XOGOh\
FDn1[\
Fkh^S\
",/*206*/ "\
6]69;\
M>98^\
7>98^\
",/*207*/ "\
EkPBl\
",/*208*/ "\
E_dgK\
bmElf\
",/*209*/ "\
:eo5^\
Fd00?\
:6N4o\
FG;ek\
",/*210*/ "\
c_GK6\
P]69;\
F5l1A\
",/*211*/ "\
E>ffZ\
1mElf\
",/*212*/ "\
1a^II\
Y2KL`\
FG;ek\
",/*213*/ "\
E]69;\
M9Hnh\
>6N4o\
",/*214*/ "\
E]69;\
HOGOh\
J<KV^\
gEYe[\
",/*215*/ "\
EN[hE\
E5l1A\
1a^II\
",/*216*/ "\
B6N4o\
F@Bno\
EG;ek\
",/*217*/ "\
bN:8n\
JG;ek\
",/*218*/ "\
",/*219*/ "\
F;lTW\
o]69;\
Eeo5^\
<9RS0\
",/*220*/ "\
I;lTW\
Z6N4o\
F9RS0\
",/*221*/ "\
FDn1[\
AG;ek\
",/*222*/ "\
Z_GK6\
F_dgK\
EDn1[\
F6N4o\
F@Bno\
EP;Oe\
FeTJ^\
",/*223*/ "\
8?MAC\
3d00?\
E4m`_\
F5l1A\
>TD^f\
FeTJ^\
",/*224*/ "\
>;lTW\
S?MAC\
Eeo5^\
EDn1[\
V>98^\
E>98^\
h`cEG\
bmElf\
",/*225*/ "\
E]69;\
EOGOh\
L6N4o\
\\6N4o\
\\4aeo\
d`cfT\
4KoBF\
",/*226*/ "\
M9Hnh\
",/*227*/ "\
EoMRh\
J;lTW\
",/*228*/ "\
MoMRh\
Fm_@a\
E=j^[\
@Yk]h\
F9RS0\
",/*229*/ "\
M?MAC\
M9Hnh\
",/*230*/ "\
J?MAC\
V>98^\
64aeo\
ZK2Zn\
L@Bno\
<ogf4\
",/*231*/ "\
EGaLX\
E5l1A\
",/*232*/ "\
a_dgK\
<4aeo\
E@Bno\
",/*233*/ "\
F8W8]\
M6N4o\
0a^II\
F9RS0\
\\`cfT\
MiP:_\
FeTJ^\
",/*234*/ "\
W>98^\
T9Hnh\
16N4o\
FOOT5\
",/*235*/ "\
",/*236*/ "\
MoMRh\
FoMRh\
FLYPX\
1mElf\
",/*237*/ "\
=4_42\
`>98^\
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
E`cfT\
",/*241*/ "\
M]69;\
4d00?\
K@Bno\
PG;ek\
",/*242*/ "\
E4_42\
FOGOh\
Ea_f^\
E3jTo\
",/*243*/ "\
E5l1A\
@Yk]h\
F`cfT\
FK2Zn\
[@Bno\
hKoBF\
",/*244*/ "\
:4_42\
E]69;\
F4m`_\
E>98^\
",/*245*/ "\
f>98^\
E5l1A\
<9RS0\
E`cfT\
\\@Bno\
",/*246*/ "\
[LYPX\
Ed00?\
GOGOh\
",/*247*/ "\
EN:8n\
F9RS0\
ZK2Zn\
B@Bno\
F@Bno\
",/*248*/ "\
c_GK6\
C6N4o\
M6N4o\
d`cfT\
[`cfT\
F3jTo\
E9nX:\
",/*249*/ "\
E;lTW\
?K7?Z\
F`cfT\
",/*250*/ "\
FoMRh\
Eeo5^\
Fkh^S\
FKoBF\
",/*251*/ "\
VoMRh\
_4m`_\
EOOT5\
E9RS0\
^`cfT\
",/*252*/ "\
Ea_f^\
]6N4o\
EOOT5\
FK2Zn\
",/*253*/ "\
BoMRh\
F_GK6\
7m_@a\
",/*254*/ "\
M9Hnh\
F5l1A\
FGff6\
FR[Y>\
<ogf4\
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
",/*256*/ "\
LLYPX\
Pm_@a\
8m_@a\
^`cfT\
",/*257*/ "\
Fm_@a\
F@?Ob\
",/*258*/ "\
ETD^f\
EmElf\
1KoBF\
",/*259*/ "\
7m_@a\
",/*260*/ "\
Ea_f^\
F5l1A\
1a^II\
I4aeo\
0KoBF\
J<KV^\
",/*261*/ "\
86N4o\
Ea^II\
EK2Zn\
",/*262*/ "\
5oMRh\
N>98^\
F5l1A\
Y2KL`\
\\@Bno\
",/*263*/ "\
\\4m`_\
FJIdY\
FP;Oe\
",/*264*/ "\
3d00?\
EmElf\
L@Bno\
=KoBF\
",/*265*/ "\
R6N4o\
QK2Zn\
",/*266*/ "\
>4_42\
F]69;\
3d00?\
",/*267*/ "\
Feo5^\
@>98^\
",/*268*/ "\
aOGOh\
EK7?Z\
7OOT5\
T@?Ob\
",/*269*/ "\
o]69;\
hiP:_\
hG;ek\
",/*270*/ "\
BiP:_\
FKoBF\
",/*271*/ "\
EGaLX\
E_GK6\
Ea_f^\
5iP:_\
",/*272*/ "\
F;lTW\
E@Bno\
",/*273*/ "\
CLYPX\
@Yk]h\
0K2Zn\
",/*274*/ "\
e>98^\
",/*275*/ "\
5oMRh\
E>ffZ\
nOOT5\
",/*276*/ "\
BN[hE\
",/*277*/ "\
FOGOh\
e>98^\
",/*278*/ "\
1eo5^\
Fa_f^\
F@Bno\
FeTJ^\
",/*279*/ "\
F;lTW\
1eo5^\
L9Hnh\
bmElf\
L@Bno\
F<KV^\
",/*280*/ "\
d`cfT\
",/*281*/ "\
J;lTW\
>TD^f\
C`cfT\
FG;ek\
FP;Oe\
",/*282*/ "\
4oMRh\
@;lTW\
=]69;\
FN:8n\
F5l1A\
GG;ek\
",/*283*/ "\
>]69;\
Fd00?\
`JIdY\
MTD^f\
^`cfT\
\\`cfT\
FiP:_\
",/*284*/ "\
a6N4o\
Ea^II\
Fogf4\
",/*285*/ "\
Feo5^\
E>ffZ\
0a^II\
",/*286*/ "\
n]69;\
F_dgK\
E>98^\
E9RS0\
b2KL`\
FR[Y>\
d`cfT\
0K2Zn\
",/*287*/ "\
7LYPX\
8m_@a\
Fkh^S\
",/*288*/ "\
Em_@a\
",/*289*/ "\
dN[hE\
F_GK6\
",/*290*/ "\
F4_42\
Feo5^\
4d00?\
7=j^[\
E4m`_\
E9Hnh\
E>ffZ\
F@?Ob\
",/*291*/ "\
7?MAC\
",/*292*/ "\
fd00?\
FR[Y>\
",/*293*/ "\
EDn1[\
F5l1A\
A>ffZ\
FI6Z@\
7TD^f\
[@?Ob\
ZK2Zn\
E@Bno\
FiP:_\
",/*294*/ "\
Feo5^\
Fd00?\
Ed00?\
MOGOh\
F@Bno\
",/*295*/ "\
c_GK6\
7=j^[\
h>98^\
h6N4o\
",/*296*/ "\
a_dgK\
FDn1[\
E4m`_\
",/*297*/ "\
E9Hnh\
F9RS0\
FiP:_\
",/*298*/ "\
f_GK6\
<9RS0\
F@Bno\
",/*299*/ "\
;;lTW\
EDn1[\
M6N4o\
F5l1A\
J<KV^\
",/*300*/ "\
R?MAC\
E<KV^\
",/*301*/ "\
nN:8n\
Ekh^S\
bmElf\
E4aeo\
4iP:_\
",/*302*/ "\
D9Hnh\
PG;ek\
0EYe[\
",/*303*/ "\
7m_@a\
E5l1A\
ER[Y>\
FP;Oe\
",/*304*/ "\
b_GK6\
Ea_f^\
k2KL`\
",/*305*/ "\
L9Hnh\
>>ffZ\
1mElf\
",/*306*/ "\
>TD^f\
",/*307*/ "\
Fd00?\
1a^II\
FK2Zn\
FP;Oe\
",/*308*/ "\
Fa_f^\
_4m`_\
",/*309*/ "\
FOOT5\
FKoBF\
E<KV^\
",/*310*/ "\
FoMRh\
E4aeo\
",/*311*/ "\
V>98^\
E>98^\
na^II\
EG;ek\
",/*312*/ "\
Eogf4\
FP;Oe\
",/*313*/ "\
F]69;\
F_dgK\
FGFK5\
7>ffZ\
na^II\
",/*314*/ "\
E_dgK\
G>98^\
M`cEG\
",/*315*/ "\
E<KV^\
",/*316*/ "\
2En]U\
8P;Oe\
",/*317*/ "\
Eeo5^\
d`cfT\
<iP:_\
2En]U\
",/*318*/ "\
",/*319*/ "\
XOGOh\
Ea_f^\
1a^II\
FG;ek\
",/*320*/ "\
5oMRh\
E_dgK\
F_dgK\
Mm_@a\
Ekh^S\
a6N4o\
EKoBF\
FKoBF\
",/*321*/ "\
L4_42\
HOGOh\
F4m`_\
E9Hnh\
FTD^f\
E`cfT\
0iP:_\
",/*322*/ "\
Beo5^\
F5l1A\
E4aeo\
<9RS0\
",/*323*/ "\
6OOT5\
;9RS0\
EK2Zn\
FKoBF\
",/*324*/ "\
0a^II\
jOOT5\
EOOT5\
E`cfT\
FG;ek\
",/*325*/ "\
E]69;\
L9Hnh\
EI6Z@\
@4aeo\
YK2Zn\
=iP:_\
",/*326*/ "\
Eeo5^\
C6N4o\
F5l1A\
Ma^II\
",/*327*/ "\
m`cEG\
<TD^f\
FEn]U\
",/*328*/ "\
M9Hnh\
L9Hnh\
F>ffZ\
omElf\
^`cfT\
F@Bno\
",/*329*/ "\
T`cEG\
0a^II\
YmElf\
<9RS0\
E<KV^\
",/*330*/ "\
FDn1[\
iJIdY\
d`cfT\
a`cfT\
^`cfT\
",/*331*/ "\
F;lTW\
<]69;\
E5l1A\
CKoBF\
",/*332*/ "\
=]69;\
H6N4o\
ETD^f\
<9RS0\
F@Bno\
",/*333*/ "\
EN[hE\
5oMRh\
h_GK6\
E@?Ob\
K@Bno\
J<KV^\
",/*334*/ "\
FN[hE\
FoMRh\
F_GK6\
F?MAC\
FLYPX\
F4_42\
F]69;\
F_dgK\
FN:8n\
Feo5^\
Fd00?\
FOGOh\
EOGOh\
FK7?Z\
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
",/*335*/ "\
7=j^[\
EGff6\
<9RS0\
",/*336*/ "\
E_GK6\
V9Hnh\
4`cEG\
E9RS0\
OG;ek\
",/*337*/ "\
n]69;\
F_dgK\
FGFK5\
aOGOh\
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
5iP:_\
OG;ek\
",/*341*/ "\
MmElf\
EKoBF\
",/*342*/ "\
Fm_@a\
",/*343*/ "\
EN[hE\
N>98^\
L6N4o\
FR[Y>\
",/*344*/ "\
Ea_f^\
<9RS0\
EiP:_\
",/*345*/ "\
MOGOh\
L@Bno\
",/*346*/ "\
F;lTW\
EI6Z@\
IEYe[\
",/*347*/ "\
EN:8n\
E4m`_\
",/*348*/ "\
O_GK6\
MOGOh\
>TD^f\
FK2Zn\
F@Bno\
FEn]U\
<eTJ^\
",/*349*/ "\
7OOT5\
FOOT5\
",/*350*/ "\
H_GK6\
A>ffZ\
i9RS0\
E<KV^\
F<KV^\
",/*351*/ "\
E;lTW\
Y2KL`\
PG;ek\
",/*352*/ "\
EGFK5\
NTD^f\
EKoBF\
",/*353*/ "\
F_GK6\
c>98^\
F@Bno\
5iP:_\
",/*354*/ "\
aOGOh\
FG;ek\
",/*355*/ "\
S]69;\
XOGOh\
7m_@a\
F`cfT\
F3jTo\
0K2Zn\
",/*356*/ "\
OLYPX\
Eeo5^\
Em_@a\
1>98^\
4OOT5\
",/*357*/ "\
D6N4o\
ETD^f\
F2KL`\
F`cfT\
FiP:_\
F<KV^\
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
Fogf4\
",/*360*/ "\
S?MAC\
bmElf\
EKoBF\
",/*361*/ "\
Ed00?\
WOGOh\
",/*362*/ "\
E_GK6\
1eo5^\
",/*363*/ "\
B;lTW\
EGFK5\
IOGOh\
V>98^\
E5l1A\
\\@?Ob\
Eogf4\
",/*364*/ "\
Eeo5^\
FiP:_\
;P;Oe\
",/*365*/ "\
ViP:_\
ciP:_\
",/*366*/ "\
V>98^\
92KL`\
",/*367*/ "\
EJIdY\
FP;Oe\
EeTJ^\
",/*368*/ "\
n]69;\
Eeo5^\
OTD^f\
@P;Oe\
",/*369*/ "\
F_dgK\
H>98^\
EKoBF\
",/*370*/ "\
Em_@a\
_6N4o\
_4aeo\
F9nX:\
F<KV^\
",/*371*/ "\
CoMRh\
",/*372*/ "\
J;lTW\
GOGOh\
;9RS0\
\\@?Ob\
",/*373*/ "\
bmElf\
gK2Zn\
",/*374*/ "\
amElf\
EKoBF\
oEYe[\
",/*375*/ "\
:;lTW\
>TD^f\
",/*376*/ "\
5oMRh\
EGFK5\
Ea_f^\
6OOT5\
<9RS0\
E9nX:\
",/*377*/ "\
EGFK5\
aOGOh\
FDn1[\
l`cEG\
l>ffZ\
NkPBl\
EG;ek\
",/*378*/ "\
BoMRh\
Ea_f^\
7=j^[\
FEn]U\
",/*379*/ "\
N_dgK\
Feo5^\
FGFK5\
E5l1A\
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
",/*383*/ "\
E`cfT\
L@?Ob\
F@Bno\
",/*384*/ "\
",/*385*/ "\
c_GK6\
]4m`_\
]6N4o\
7OOT5\
EP;Oe\
",/*386*/ "\
I;lTW\
=>98^\
",/*387*/ "\
E4_42\
V9Hnh\
;ogf4\
",/*388*/ "\
EGFK5\
E>98^\
F@Bno\
FG;ek\
",/*389*/ "\
:TD^f\
",/*390*/ "\
Ea_f^\
EiP:_\
4KoBF\
FeTJ^\
",/*391*/ "\
Ieo5^\
EGFK5\
L9Hnh\
56N4o\
",/*392*/ "\
84_42\
EI6Z@\
",/*393*/ "\
^`cfT\
",/*394*/ "\
E;lTW\
MOOT5\
7Yk]h\
<9RS0\
",/*395*/ "\
amElf\
UiP:_\
",/*396*/ "\
2En]U\
",/*397*/ "\
0a^II\
d`cfT\
4iP:_\
FKoBF\
",/*398*/ "\
<9RS0\
",/*399*/ "\
Ea_f^\
^`cfT\
FeTJ^\
",/*400*/ "\
b_GK6\
S?MAC\
ZK2Zn\
JiP:_\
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
",/*403*/ "\
NEYe[\
",/*404*/ "\
A;lTW\
",/*405*/ "\
FN:8n\
EGFK5\
E5l1A\
LJIdY\
EmElf\
F`cfT\
K@Bno\
Eogf4\
",/*406*/ "\
Aeo5^\
;6N4o\
",/*407*/ "\
X4_42\
\\@Bno\
",/*408*/ "\
NkPBl\
",/*409*/ "\
2d00?\
E4aeo\
",/*410*/ "\
E?MAC\
X_dgK\
<9RS0\
;ogf4\
EP;Oe\
",/*411*/ "\
j_GK6\
E_GK6\
OLYPX\
Fd00?\
29RS0\
NkPBl\
EG;ek\
",/*412*/ "\
FGFK5\
",/*413*/ "\
c_GK6\
H;lTW\
Rm_@a\
J9Hnh\
EI6Z@\
W@?Ob\
FKoBF\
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
",/*416*/ "\
CoMRh\
",/*417*/ "\
FOGOh\
Em_@a\
;P;Oe\
",/*418*/ "\
",/*419*/ "\
C6N4o\
ER[Y>\
",/*420*/ "\
66N4o\
1OOT5\
3OOT5\
M2KL`\
",/*421*/ "\
Eeo5^\
aOGOh\
",/*422*/ "\
aOGOh\
Em_@a\
E`cfT\
F<KV^\
",/*423*/ "\
b_GK6\
4eo5^\
EOGOh\
:6N4o\
",/*424*/ "\
OLYPX\
OK7?Z\
@Yk]h\
",/*425*/ "\
EN[hE\
E>ffZ\
",/*426*/ "\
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
",/*429*/ "\
5oMRh\
c_GK6\
Em_@a\
",/*430*/ "\
b6N4o\
amElf\
",/*431*/ "\
na^II\
I4aeo\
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
",/*433*/ "\
EI6Z@\
",/*434*/ "\
=;lTW\
F@Bno\
ViP:_\
=KoBF\
",/*435*/ "\
E;lTW\
<]69;\
COGOh\
C6N4o\
0mElf\
99RS0\
92KL`\
",/*436*/ "\
Y`cEG\
E<KV^\
",/*437*/ "\
F4_42\
id00?\
n4aeo\
",/*438*/ "\
UOGOh\
E9RS0\
",/*439*/ "\
5oMRh\
`_dgK\
Jd00?\
EGFK5\
E5l1A\
",/*440*/ "\
EGaLX\
E4m`_\
",/*441*/ "\
c`cfT\
3iP:_\
",/*442*/ "\
Ed00?\
T>98^\
]`cfT\
",/*443*/ "\
EiP:_\
1KoBF\
",/*444*/ "\
OLYPX\
E>98^\
I4aeo\
LKoBF\
",/*445*/ "\
b_GK6\
Em_@a\
OG;ek\
",/*446*/ "\
1N:8n\
E9Hnh\
;9RS0\
5iP:_\
EKoBF\
",/*447*/ "\
W>98^\
V>98^\
F4aeo\
ViP:_\
OG;ek\
;P;Oe\
",/*448*/ "\
`K7?Z\
L@?Ob\
",/*449*/ "\
NLYPX\
ZK2Zn\
",/*450*/ "\
EGFK5\
L9Hnh\
I<KV^\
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
",/*456*/ "\
E]69;\
E4aeo\
<P;Oe\
",/*457*/ "\
JiP:_\
PG;ek\
",/*458*/ "\
4oMRh\
:;lTW\
:TD^f\
<P;Oe\
",/*459*/ "\
ON[hE\
Ed00?\
U6N4o\
<9RS0\
F`cfT\
",/*460*/ "\
4oMRh\
OK7?Z\
^`cfT\
EG;ek\
<ogf4\
",/*461*/ "\
7m_@a\
",/*462*/ "\
a_dgK\
EOOT5\
",/*463*/ "\
fJIdY\
E9RS0\
",/*464*/ "\
;9RS0\
EiP:_\
",/*465*/ "\
<9RS0\
<2KL`\
FKoBF\
",/*466*/ "\
EoMRh\
`_dgK\
E>ffZ\
@Yk]h\
<9RS0\
1iP:_\
",/*467*/ "\
=LYPX\
>]69;\
na^II\
",/*468*/ "\
YK2Zn\
OG;ek\
",/*469*/ "\
OLYPX\
FGFK5\
;2KL`\
",/*470*/ "\
",/*471*/ "\
<]69;\
V>98^\
",/*472*/ "\
5;lTW\
Ceo5^\
e>98^\
D6N4o\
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
",/*478*/ "\
E9Hnh\
0iP:_\
",/*479*/ "\
Em_@a\
P2KL`\
IG;ek\
",/*480*/ "\
f>98^\
;P;Oe\
",/*481*/ "\
E8W8]\
Md00?\
F4m`_\
7`cEG\
oEYe[\
",/*482*/ "\
n]69;\
E4aeo\
a`cfT\
FeTJ^\
",/*483*/ "\
i`cEG\
EI6Z@\
kKoBF\
",/*484*/ "\
?oMRh\
?_GK6\
7OOT5\
",/*485*/ "\
I;lTW\
dN:8n\
EGFK5\
P9Hnh\
^`cfT\
EiP:_\
Eogf4\
FeTJ^\
",/*486*/ "\
",/*487*/ "\
4oMRh\
`OGOh\
M9Hnh\
;9RS0\
",/*488*/ "\
`_dgK\
EGFK5\
FOGOh\
",/*489*/ "\
loMRh\
l_GK6\
nm_@a\
n=j^[\
nDn1[\
EmElf\
L2KL`\
d`cfT\
?P;Oe\
",/*490*/ "\
",/*491*/ "\
7?MAC\
Y6N4o\
E>ffZ\
UiP:_\
F9nX:\
FP;Oe\
",/*492*/ "\
L9Hnh\
<TD^f\
",/*493*/ "\
fK7?Z\
=>ffZ\
0mElf\
OmElf\
D@?Ob\
",/*494*/ "\
Ceo5^\
]K7?Z\
S`cEG\
EI6Z@\
MYk]h\
H4aeo\
ZK2Zn\
H<KV^\
",/*495*/ "\
amElf\
",/*496*/ "\
EI6Z@\
<TD^f\
k2KL`\
HP;Oe\
",/*497*/ "\
E;lTW\
_4_42\
",/*498*/ "\
a_GK6\
74aeo\
;9RS0\
OG;ek\
",/*499*/ "\
iJIdY\
",/*500*/ "\
EI6Z@\
2OOT5\
c`cfT\
",/*501*/ "\
",/*502*/ "\
9;lTW\
G6N4o\
M6N4o\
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
EKoBF\
",/*505*/ "\
c`cfT\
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
ZK2Zn\
",/*508*/ "\
KN[hE\
`4_42\
>>98^\
^`cfT\
U`cfT\
@P;Oe\
",};
}
