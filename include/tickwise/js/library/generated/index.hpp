#pragma once

// Written by tools/embed/run from js/library/; do not edit.
// clang-format off
namespace tickwise::javascript::embedded {
inline constexpr unsigned index_size = 13099;
inline constexpr const char* index = "\
                    jX`T[     A@Bno                                                                 \
                                        34_4262?`@                                   <>ffZ<3mgl<oPUS\
hG;ek?@b^nV@X20?NKc?c>98^B5l1ABI6Z@D3mglB;25XBC9ggBONP><nKTlDD\\a4     Q_GK6          bOOT5          \
                              oOGOh     @=530fEYe[               mOGOh31O?C9KoBF          nYk]h     \
          1Yk]h;T>eO8C=^Z                              3oMRh               W4_42               9oMRh\
9NKc?                    74aeo79RS07Tk><72KL`7eU_h7ogf47P;OeeT>eOeTN\\PMm_@a7\\<QYWeTJ^MC=^ZPa_f^I@X20\
5>Xm;MYM3E\\Dlj[SOP\\5IJi6=                                   QGQTD     3OOT5          o@?Ob     =K2Zn\
TY@kH                    5@?ObY\\gDK                              _]Bdc          lmElfD\\<QY          \
                                        `@Bno                    h6N4oh4aeo                         \
9Y15a5eo5^E6N4o                    RC=^Z          ``cfT`?MACUTk><UUW?PUK2ZnX@X20X@?ObU9enBUKoBF[8`YU\
UJi6=?OOT5                                                                      ^a^II3mElf     l8W8]\
                                                  c2KL`aJi6=                                        \
     oP;Oe@@Bno                                                                                     \
     =@Bno                    Q`cfT     f@?ObA_GK6;C9gggKoBFi_GK6b\\<QYY;25X8SDCnlOGOhl1W_8e>98^l`cEG\
k@BnolNKc?XG;ek     2`Sfg2G;ek2F5[k     51O?C5l7UW                                                  \
                                                       `@?ObYSWHS                    @>98^@Dlj[     \
@\\<QY          6TD^fnmElf                         gaJig     AJi6=                                   \
               hHPfj          ]>98^T@Bno                    IfiFN                    9fiFN@eo5^@m_@a\
@2TK[7K2Zn     B`cEG     FI[d:FP;Oe          Ieo5^Id00?          m=530          __o]]               \
                    e@?Ob     a9enB     nbA8n               kNh_N                              KP;Oe\
j1W_8                    <a6mk<KoBF          ;9Hnh     S@Bno7Ji6=          V@Bno                    \
                              B9HnhB2FPaBWAdb     Ea_f^ERgT4     ^bA8nHa_f^     KfS^^               \
0>Xm;                         @9enB                    DOGOh                                        \
                                             g@Bno     5_GK658W8]YTk><3D\\a4                    :oMRh\
\\h_?DSbA8n=aJig               6IagUMTN\\P                    YSWHS               f;lTW               \
          X9Hnh                                        YG;ek               \\9enBmEYe[          _Nh_N\
_>ffZ          b@X20?OOT5bWAdb     e1O?C                                                            \
               CSWHSe:h=:          ]>98^               MOGOh          1>98^                         \
     S>98^                                                       VoMRh                              \
     =;lTW     GG;ek                         mIagU          fOGOh               iYk]h               \
          S@?Ob     6a_f^               91O?C9@?Ob61W_8                                        o`cEG\
KSWHS                                        Z>98^               9a^II                    ;Tk><     \
                                                                                     46N4oeGiN7     \
                                             5kh^S55l1A5kZCfC`cfT8kZCf5N71N8C9gg5>Xm;;GFK5;Dn1[;@Bno\
;lQim>JPna3@X20`GQTD5Y@kH                         MF5[k          IY@kH                         A`cfT\
A]Bdc          Reo5^                                                                                \
          7>98^                         oY@kH          =C=^Z@4aeo               @Dlj[     B8W8]7K2Zn\
]@Bno               e:h=:                                             Lmle]LmElfLK2ZnkEYe[O?MACOP;Oe\
OYM3E                    UYk]hUmle]Ud00?Uh_?DU9enBXa6mkXK2ZnXOP\\5XEn]UkeTJ^     9Y15ac3mgl          \
                                                                                                    \
                                             IbA8n               FKoBF          7Nh_N               \
     A`cEG                                                  Q_dgK                              cN[hE\
cfiFN     FG;ekfmElf                    YY@kHNK7?Z     lHPfjlG;ek                                   \
          L3mgl          mGQTD               DmElf                                                  \
               BIagU                                                                 hC=^ZL;25X]KoBF\
                              jJIdYcKoBF4OGOh:C9ggf\\<QYeDf8KhN:8nhVEM<hHPfj     kh_?DknKTl     aVEM<\
nOOT5nT:?;nTN\\Pn4CKbnWAdbnLX_41cg@A1RPIY          D9Hnh                                        mcg@A\
     4a^II                                                                                          \
ON[hE]oMRh                                   7\\gDK                         PoPUSPRPIY     M@Bnodm_@a\
                                                                 <OOT5               ?C=^Z     h6N4o\
     B9HnhWC9ggB>Xm;aY@kHE?h9;ELX_4UK7?Z     Heo5^HXl^`QF5[k     K@?Ob               aLYPX          \
          A`cEGnoPUS                                             J_GK6JY15a0F5[k                    \
     ]Y15a               aGiN7V\\<QYO@Bno                              \\h_?D9fS^^                    \
          geo5^MT>eO     0D\\a4     >_dgKVI[d:                                        h>98^LfS^^     \
          O>98^VX`T[VG;ek;VEM<H9enB          VK7?Z\\T>eO          `IagUXK7?Z_OOT5                    \
     k@?Ob     <@X20                                             >Nh_N                              \
                                                                                                    \
                         O1W_8     N;lTW     VKoBF     QSDCnXBgPmX2?`@     [XIYd[LX_4[D\\a4[C=^Z^m_@a\
`Y15a^Xl^`     aNh_NaHG4i          dI[d:d>98^dNKc?     iTD^f               \\>ffZ6@?Ob               \
kVEM<=K7?ZkG;ek          g`cfT                    O@?ObHSWHS     QC=^Z7aJig          KX`T[oogf49\\gDK\
                                        4J7e874_42fI[d:l;lTW]C=^Z                                   \
          Wm_@a     _eo5^                                        [SDCnJ_GK6JY15a;GiN7okZCfoD\\a4oRPIY\
21O?C2`cEG                              8fiFN8T>eO8lQim                                             \
               geo5^                    5@X20                              f@?ObcOGOh               \
                              nnKTl          Ih_?D4T>eO                                   7nKTl     \
          T@BnolIagU                              Z@Bno               STN\\P     OfiFN               \
                    iG;ekIm_@aI5l1AI=530KONP>L5l1AIF5[kL>Xm;     O_o]]               ROGOh          \
                                   ]`cEGg@Bno               ZGiN7                              X`cfT\
                                                  E@?ObWogf4WP;Oe`\\<QY8EYe[     =KoBF     J?MAC     \
          D8W8]<\\gDK               ^VEM<          a3mgl               X1W_8K2?`@NfS^^U;lTWNg`THN`cfT\
Ncg@A     Qmle]QN71NQWAdbTYk]hT`SfgT_dgKTN:8nTeo5^Td00?TOGOhTfS^^Wh_?DTh_?DW4m`_TRgT4T9HnhWTD^fTmElf\
Wg`THT4CKbTUW?PT<HJ@fX`T[TOP\\5e8W8]TKoBFH=530W:h=:QoPUS8>98^iC=^ZB@?ObTYM3E          A@Bno     ca^II\
     `>Xm;               2>98^               O@?Ob     FONP>j@BnoAm_@aAGiN7AHPfj                    \
     f@?Ob     O@?ObPLYPX                    SfS^^                         _4QX?          7fiFNbcgJF\
bkZCfb\\gDKQi0^^eI[d:eYLB`          hZTJ7hXIYd_fiFN:fS^^k5l1AkGff6kR[Y>=C9ggn3mgl2_o]]               \
     @9RS0                              C9enB                    g9RS0                              \
                              =>98^=?h9;9h_?D          <\\<QY     dC=^ZYJi6=                         \
TTD^f                                   dBgPmdeTJ^          gogf4          89Hnh                    \
          C>98^     9OP\\59GQTD          <@b^n<a^II          ?4m`_?2FPa          B2TK[     RoPUS:GQTD\
49enBiSDCnEeTJ^     <\\gDK               DmElf               eOOT5W8W8]          jK7?ZjeU_h\\aJig     \
                    KY15a     Dogf4                                                       H4_42L@Bno\
     48W8]                                                  @9Hnh;9RS0               ^GiN7>YM3E     \
                         DG;ek     A1W_8     G2TK[G5l1AG]?NF69enBGNKc?1K2ZnGJi6=                    \
                                             TIagUkfS^^          [K7?Zk8W8]                         \
          4RPIY                              lIagU                         ]_o]]                    \
     QP;Oe     3_GK6c@Bno          f@Bno                         IfiFNOOOT5               R@X20K9RS0\
SKoBFRnKTl     @@X20          XI[d:X4aeoX9RS0     [;lTW[1W_8[`cfT[2?`@^5l1A[lQim^bmQM^0V=K          \
     2X`T[                    3@?Ob          ^]Bdc                              d`cfT               \
                                                                 [bA8nD;lTW     LoMRh29RS0     P8W8]\
V3mglVG;ekiSDCn_KoBF                                   WG2X6W@Bno                                   \
                    X6N4o          lfYRZl4QX?l>ffZl4CKbo`Sfgoeo5^oYk]hlkZCf2_dgKgGiN7o@?Ob2OP\\5oONP>\
               nTD^f               VfiFNXoPUS     hJPna          6GQTD          oa^IIn9RS0EIagU     \
                         YnKTl          iRPIY79RS0H@Bno          9@Bno                    O;25X`Ji6=\
86N4o               g8W8]     3ONP>                         @C9gg     hm_@a     nBgPmng`THneU_h     \
1m_@a19enBfJi6=     4GFK54;25X          7bA8n79enB          :a_f^                         Y`cEG     \
          l@Bno     j?MAC                                             IfiFN               MGQTD     \
                         B`cEG     R]Bdc               U]Bdc     FJ7e8                    6C=^Z     \
                         2SWHS                              D9Hnh     DOGOh@Ji6=     Beo5^Bkh^SB4aeo\
9K2ZnENh_NE5l1AER[Y>^bA8nHJ7e8HRgT4^>ffZAJi6=KT:?;KYM3E          NJi6=               QeTJ^QRPIY     \
                                   Dogf4DP;OeD\\<QY                                                  \
     5SWHS               B1O?C     R_o]]               jmElfA@Bno@9Hnh                              \
                         >2?`@]RPIY     UJi6=                    :TD^fJkPBlCP;OeCY@kH               \
     d`cfT     2;lTW               \\F5[k                    _EYe[     bG2X6bm_@ab2?`@Q9enBbEn]U     \
     n@?Ob     1_GK6          4SWHS3ONP>     O>98^               e]BdcLfiFNM\\gDK                    \
@mElf               IfS^^          FRPIY     1]Bdc                                   PKoBF          \
k1O?C          4Dlj[                    EY15a                              ^ULZe^C=^Z     6fiFNakZCf\
               d9RS0               gOP\\5g9enB          j?h9;j3mgl     NDlj[mC=^Z                    \
                                   88W8]                                   >LYPXo\\<QY               \
Q8W8]6`cfT@GQTD     SoMRh     >K2Zn                                             5_GK6               \
          eEYe[                              REYe[          hbA8n                                   \
5`SfgbY15a2m_@a5Dn1[89enB5P;Oe5F5[k     ;TD^f               7_dgK>eo5^>KoBF     AOOT5AKoBF          \
                                   AfS^^          9RPIY               _nKTl                         \
          TaJig                                                       R4aeoO2KL`RP;OeH_o]]          \
                                                  Y;lTW_9enB          `@Bno          =>ffZ     :HPfj\
     _EYe[                                             jOGOh     RY15aRNh_N          UY15aUOGOh     \
                                                                                          m8W8]     \
=bA8n     9>98^          D`cfT<>98^                    ?C=^Z                                        \
                    `@X20     A2KL`e@Bno                    Hm_@a               K=j^[X`cEGQ_dgKXbA8n\
X>ffZ     TTD^fTUW?PkoMRhkULZek8W8]WGFK5T<HJ@W3jToZN[hEZY15aZ`SfgZN71NReo5^]BoKIZWAdbf@?ObGGiN7ZeTJ^\
YY@kH                                   2mElf          ;_GK65mElf                                   \
                              TOGOh     IKoBF                         8Y15aYT>eO                    \
                                             hI[d:Pm_@aoRPIY\\6N4o     h@?Ob                    eTN\\P\
               h4m`_h9Hnhh>ffZhT>eOkGFK5k`cEGk5l1AhX`T[na6mkaVEM<@C9gg     1mle]1m_@a1g`TH19RS04Dn1[\
4UW?P1nKTl               9NKc?               MVEM<                                                  \
                                                                 BP;Oe                              \
coMRh                                             gT:?;                         mNh_NmC=^ZmRPIYi;lTW\
EfiFNgi0^^                         >@Bno                    BKoBF               ELYPXE1W_8>kPBlE`cfT\
HoMRhHNh_NHogf4EeTJ^DTD^fK`cfT22KL`e6N4oG8W8]<a^IIPNKc?H:h=:          EY@kH     [`cEG          K]Bdc\
jIagU>]69;          XIagU          T?h9;aGiN7                    ?RPIYL@Bno               dmElfGGiN7\
YY@kH                                        4N:8n          gG;ekMT>eO               ;9RS0Aogf4     \
     DN71N               GN[hEG>ffZGlQimJYk]hJZTJ7J]69;     MYk]hMOP\\5MXIYdMD\\a4M\\gDKMNKc?Mb11d?RPIY\
RKoBFMF5[k                         WGQTD                                                       na6mk\
                                                  9oMRh^ogf4          SRPIY                    03mgl\
     FGiN7     f_o]]AKoBF               l=530                    2G;ek               5G;ekNIagUUG2X6\
Um_@a     XLX_4               [LYPX[GFK5[4aeo     ^I6Z@^OOT5^<HJ@     aGaLXa1O?Ca5l1Aab11ddDn1[     \
AONP>          `2?`@               oY15a     CbA8n     JoPUS                         XSDCn          \
                    \\;lTW                              4>ffZ                    L4_4259RS0LGiN7UJ7e8\
     52KL`     cT>eO                         G;25XhaJig9VEM<Ha^IIDG;ek                         `kZCf\
OX`T[`YM3E                    :`cfT          aGiN7                                   21W_8     8;lTW\
               ;En]U     KoPUS3>Xm;                         oa^II                                   \
                                   7OGOh     NmElf               ?RPIYhLYPX          ?@Bno          \
               ;KoBF                    deo5^IK2ZnH@Bno                                             \
4P;Oe          jVEM<7a_f^73mgl          i9enB\\;lTW     6;lTW=IagU=4QX?7K7?Z=h_?D@N:8n=_mmY@5l1A=Yk]h\
CN71NZ@X20C3mgl=3mgl                                                  XmElf                         \
                    YfS^^                         [9RS0                              I`cEG<T>eO     \
                                        _G;ek     \\@Bno               neo5^     J9Hnh>4aeo[EYe[     \
     HDf8K               KY15afX`T[                              QkPBlh@X20:eo5^     LGiN7          \
     W9enBWC9gg               Ha^IImeTJ^UoMRhUX`T[                                   MOGOh          \
               S2KL`                              >]BdcDGiN7QD\\a4               =EYe[F9HnhCoMRh     \
               kP;Oe                                                                      P1O?CP4aeo\
          S0V=KSF5[k                                                                      h?h9;     \
     V4_42d_dgKk1O?Ck9RS0kVEM<                                                                      \
                              3TD^f                                   6\\<QY          i6N4o          \
     [4aeo8G;ek     EY15a               8_o]]                                        bKoBFbJi6=d5l1A\
d9RS0doPUS     gSWHSgbA8n          jfECbj`cEGjXl^`jF5[kmoMRh               0@b^n0_mmY0C=^ZI`cEG3RPIY\
3>Xm;?EYe[     8LYPXHX`T[H@?Ob     KSWHS          7@Bno          HmElf                              \
               <@X20                                   AJPna                              o9enBo:h=:\
oRPIY0OGOh               I@Bno               UoMRh     c2?`@     _Y15a                              \
                    ;3jTo;9enB     GT:?;>LX_4>;25X     DGiN7AI6Z@A2?`@          D_mmYD@X20DOOT50G;ek\
Gd00?GfS^^GHPfjGlQimGONP>i3mglDEn]UD=5307OGOhJoPUS                                                  \
XLYPX                                                  S]Bdc                    U\\<QY               \
          [Tk><@C=^Z     98W8]1GiN7                    ;KoBF                    0TD^f@g`TH          \
     C;lTW\\VEM<0eU_hT9HnhHOGOhCogf4C_o]]CYM3E     k;lTW     afiFN^T:?;               X4QX?XbA8nX9enB\
     ^@?Ob[@BnoJ9enB[i0^^                                                                           \
          <>98^WTk><=@?Ob69enB     9mElf                                                       7mElf\
          JoMRh                                                                                AY15a\
          WY15aWcgJF          Z_mmYZ5l1AZGQTD     ]NKc?               `K7?Z`_mmY          8SDCno:h=:\
                              ]LYPX               nmElf     8mElf                                   \
                         ?C9gg                                             c\\gDK49RS0               \
     A]Bdc                                             8EYe[?@Bno          A\\<QY                    \
               ka^IIdGiN7h1W_8     nN:8nn2TK[]J7e8     1I6Z@               4G;ek4Df8K          7cgJF\
74aeo7;25X     :4QX?:Y@kH                                             E3mgl     L_GK6RKoBF          \
          _bA8n                                                                                     \
          H2KL`                         l8W8]               5ONP>               0LX_4     `;25X     \
          XeU_hXRPIY6eo5^          G9Hnh                                                            \
Ka_f^     NmElf     Nogf4Fi0^^                    IaJig               B`cfT                         \
                              I@BnooC=^Z^IagU                         O@Bno                         \
               SOOT57EYe[AT>eO               @8W8]                         Y>98^     =`cEG          \
          ;_dgKG2KL`3G;ekJZTJ7JfiFNJeo5^     Ma_f^<9enBJ=j^[>:h=:PIagUPXIYd          S=j^[S5l1AS>ffZ\
SmElfV_dgKVGFK5VSWHSSP;Oe                              lK7?ZoVEM<     _SDCn                         \
\\>98^                         :8W8]               <oMRhFC=^ZPD\\a4                                   \
                              H8W8]     NEYe[                              Ca^II          KONP>     \
     f`cfT                    ^N[hE               aTD^f               d8W8]          1oMRhgSWHSg9RS0\
g<HJ@g@?Obj2TK[jg`THjDlj[A3mgl     JoPUS               9I[d:          ?@?Ob                         \
               XRPIY                              QSWHS2P;Oe                         4GiN78\\<QY     \
                                   >h_?D     [KoBF                    bcg@A                    cmle]\
               f@?ObfLX_4fogf4     ib11d                         ZK7?Zim_@akD\\a4oK2ZnZ=530          \
               >WAdb>NKc?          ARgT4AnKTlARPIYA>Xm;                                             \
                              D]Bdcb6N4o                                        aYk]h     M]Bdc     \
          gEYe[     moMRh                                                  dKoBF                    \
               ?9Hnh:HPfj\\GQTD                         G;lTW@@?ObDbA8n     XfiFN                    \
F>98^FUW?P          IN:8nI<HJ@I`cfTI2?`@                                                            \
                              YGQTD     _:h=:                                             1oMRh     \
                                                                      ^;lTW                         \
               \\Yk]h     Nd00?4oMRhg;lTWV9HnhQI[d:Q_GK6QOOT5Q9RS0T4CKbEK2ZnV3mglNYM3EWX`T[WRPIYP6N4o\
     SkPBlZLX_4Z_o]]     VN[hE0fiFNBK7?Z]OP\\5                    ^eo5^^6N4ooRPIYlF5[k               \
               VP;Oe     F`cfT                         f`cfTK@?Ob                                   \
                                   19RS0VC=^Z                                        <;lTW          \
          VG2X6VBgPmYfS^^VOP\\5Y@0>nYa_f^b6N4o     \\JIdY\\N71N\\G;ekHG;ek                              \
          nY15ang`THna6mknkZCf1]Bdc1UW?PnJi6=                              @I[d:PTN\\P          CI[d:\
     I@Bno               4]Bdc          RJPna                                   3Tk><               \
                    8@Bno          W1O?C2GiN7               c>98^     i9Hnh          kGiN7          \
                                   mC9gg[a^II          02TK[lGiN70LX_4     3I6Z@boMRh3XIYdREYe[6a_f^\
6OOT563mgl     9G;ek                    H9enB                                   KF5[k               \
     <`cfT]@Bno     RfS^^?a^IIB>98^                    @eo5^                              ^IagU     \
                              A>98^54aeo     ci0^^     \\TD^f;T>eOo?MAC               oK2Zn          \
               C9Hnh7GiN7               AGff6               Da_f^UJIdYDXIYdUHPfjGP;OeG0V=KDm_@a     \
JkZCf               M8W8]Mm_@aM@?ObVg`THMRPIY                                                       \
     b8W8]          ZIagU               5OGOh     LP;Oe                         3N:8n3eo5^     X2KL`\
               @@Bno          a9RS0W@Bnoa\\<QY                                                       \
                         Im_@aI4m`_IRPIY     L4aeoL0V=K                                   RK2ZnKY@kH\
               UfiFN     abA8na9RS0          dK2Zn          7@?Ob                         e`cEGe>ffZ\
          6_GK6F;25X          8oMRh                              QfiFN                    XRPIY     \
0]Bdc                                                       RJi6=     ^LYPX1_o]]                    \
     e`cfT                    ]3jTo               `NKc?`0V=K`>Xm;R4_42c@b^ncGff67X`T[8C9ggf2?`@cKoBF\
          iTD^fi`cfTiK2Zn     lM`:0               7GiN7                                        la^II\
          oK7?ZoGiN7oeU_ho]Bdco=530                         d;lTWUHPfj                         UoMRh\
                                                       ^GiN7B_o]]dEYe[U_GK6               [KoBF_>98^\
_?h9;                                                  4@b^n4kPBlIC9gg     74_4272TK[3N:8n3eo5^41W_8\
4=j^[7TN\\PRfiFN=R[Y>==530          @fiFN                    4T:?;                                   \
R_GK6KNKc?                                             hOGOh                                        \
                                        2Yk]h9nKTl                              l4_42               \
                    9`cfT          6K7?Z<T:?;<9RS0<UW?PM9Hnh?GaLX?4m`_<ogf4<YM3E                    \
               ZJi6=                    T@?Ob          fI[d:WRPIYWF5[k          I9enB               \
     :oPUS               l9enB     Gm_@alSWHSQa^II                                   HIagUm>98^     \
               c]Bdc     [h_?D                                                            ;_dgK     \
               oGiN7o=530                    Peo5^PDn1[Pogf4     SoMRh@Y15aL2?`@     VcgJFVJIdYVJPna\
     Y<HJ@lX`T[lVEM<l3mgl\\T>eOlKoBFlNKc?lcg@AYcg@Al6N4ol=530leTJ^l\\<QYli0^^l_o]]bF5[klGQTDlY@kHlJi6=\
\\]Bdcj8W8]jE@P5                                                                           gh_?D     \
          NONP>                         X4aeo<Y15a                         PoMRh                    \
gI[d:     o`cfT                                   BSDCn               g3mgl               jXIYdjC9gg\
     D:h=:               0Yk]h04m`_0Nh_N               aa^II16N4o     6RPIY     9Dlj[     2LYPX     \
                                   H8W8]                    o9RS09]Bdc                              \
     `@Bnog1O?C                                             G9RS0G2KL`0eU_h                    5T>eO\
                              UG;ek                    oK2ZnoK2ZnooPUS     2`cfTGC9gg     HIagU     \
                              S;lTW                    G5l1A                                        \
                                                                                          n4aeoW@Bno\
          V?h9;                                                                                     \
               B9Hnh     >oMRh               b;lTW          h9RS0               F>98^          H@Bno\
I>98^I@X20I4aeoILX_4LONP>LNKc?Lcg@AL0V=KOeo5^OGFK5OM`:0OONP>OP;OeI8`YUUF5[k                         \
                                        `LYPX08W8]oG;ekQ2KL`          WP;OenIagUT2KL`               \
               n@Bno     ]h_?D     j]Bdc                              C_GK6CIagU                    \
                                                            \\9HnhW]69;DY15aWOGOh     Z2TK[ZKoBF     \
     ]ULZe               `1W_8`<HJ@`VEM<e3mglc4QX?`3mgl\\G;ek`C=^Z                                   \
                                                                                                    \
                                             j>98^                                        eT>eO     \
          ETD^f                                   _fECb_h_?D_GQTD     bYM3EXY15a     b4_42     DeU_h\
eK2Zn                                                  UK2ZnUY15abJi6=:M`:0                         \
          9LYPX                    L]Bdc                                                       aTN\\P\
?GiN7XRPIY     H\\<QY          FY15a     dC=^Z                    cEYe[     `6N4o                    \
               f@X20                              >`cfT3>ffZ3D\\a4          62?`@               9Dn1[\
93jTo9XIYd     <?MACk9enB<nKTl<aJig?@Bno               B4aeoB8`YUBGQTDTmElfC_GK6CIagUGK7?ZXVEM<     \
     Wa6mk                                                                                          \
                                             n6N4ojIagU          U@Bno     @9Hnh                    \
JC9gg                                   =Ji6=];lTW          GfiFNGOP\\5     :KoBFJZTJ7JDn1[J9enBJRPIY\
Md00?MLX_4GfS^^     P>Xm;               SG2X6Aa^II>GiN7SNKc?VDn1[S8`YU                              \
                                                                      NJPna     >F5[k               \
          a=530          ?oMRh                                   EoMRhj9RS0_@?Ob     H8W8]          \
                    5G;ek                    Oeo5^     ?;25X     RI6Z@RC9ggOm_@a     U_mmYURPIY     \
     ?GiN7          WD\\a4     dF5[k          j@?Ob               j_dgKjGFK5jh_?Dj1O?C               \
[GQTD                    l8W8]     a`cfT               d`cfT4@Bno     BI[d:                         \
K@Bno                    6Y15a                         1_o]]                                        \
          V@X20                    LC9gg                              fC=^ZSKoBFfRPIYh@Bnoieo5^b6N4o\
fm_@aib11dlcgJFl>ffZl@?ObI1O?Clcg@Ai8`YU          2@X20               5OOT5ARPIY                    \
DmElf                         Z1O?C                         8`cfT]@?ObVSWHS               D_GK6XoMRh\
iKoBF                                                            ;C=^Z                              \
               ARPIYhJPna                         6@BnoV6N4oVD\\a4          :1W_8:@?Ob:LX_4     =d00?\
=Dlj[=YLB`=8`YU@LYPX=RPIY          CfS^^               F5l1A               I<HJ@               USWHS\
                                                                                                    \
ceTJ^H4aeo                                        [?h9;          ?C=^Z          L6N4ocY15a          \
                                        ?K2Zn               B4CKb          ZfiFNE_mmYEJIdYETN\\PEK2Zn\
H`Sfg                                        Ah_?DaVEM<                         ]TN\\P               \
F@X20          :3mgl\\8W8]DOGOh                                             <@?Ob                    \
               66N4o          ^_o]]                                                                 \
                              m@BnoI3mglQ\\<QYLGiN7               VN:8n               YY15aYN:8nY4m`_\
     \\a_f^\\I6Z@          _9RS0_kZCf          beo5^bh_?Db_mmYbDlj[bXl^`                              \
     04m`_06N4omTD^f                                        V6N4oVD\\a4d`cEG                         \
               _IagU     Y1O?C                    e\\gDK                                             \
                    U=j^[                                             2ONP>PX`T[          mBoKI     \
          0G2X60m_@aNK2Zn     3d00?3M`:03`cfT32?`@6LX_43cg@A3l7UW     9P;Oe     LeTJ^               \
          88W8]                    K_GK6_RPIY2bA8noP;OeKF5[k29RS0                              jRPIY\
     I@Bno          3bA8n                         G\\<QY                                   WY15anYk]h\
     XRPIY     eOGOhe6N4o               8_GK6          2GaLX2Gff6om_@a22FPa5N[hE5ULZelfiFN2X`T[8G2X6\
84aeo8<HJ@5@?Ob5\\gDKP:h=:50V=K                                             M`SfgMOP\\5               \
>a^IISmElf                         O8W8]               :OGOh                                        \
          WGiN7                         NJ7e8RTk><                                                  \
          04m`_06N4o99Hnh`G;ek                                                  IfYRZI2TK[          \
La_f^E6N4oLXIYd     _IagU                                   UI[d:UZTJ7U`cfT               i>98^     \
                                        c8W8]Xa^II     =@?ObfK7?Z     [`cfT          ^a^II          \
          `9RS0EnKTl                    =fiFN               ^oPUS                              U9Hnh\
               E1W_8     MJi6=:SDCn:GiN7                    ffiFN0EYe[               ]fECb]9Hnh]2TK[\
     `UW?P`nKTl`F5[k     c;lTWc4QX?P2KL`cUW?Pf]Bdcf?MACfN:8nfd00?iIagUi_dgKiR[Y>c@Bnol@b^nc;25XfONP>\
=:h=:<oPUScoPUSjogf4cnKTliRPIYfRPIYK>Xm;faJigjGQTD               SfiFNfa^IIeP;OeP:h=:XEYe[     hTk><\
                    <@Bno               OEYe[               Ga^IIREYe[                              \
     a9Hnh                                        b4QX?          NG;ekeBgPmea_f^eOOT5     h9Hnh     \
                                   ]oMRh     7_dgK                                        @D\\a48GiN7\
                              OSWHS     HNKc?>aJig                    9GiN7               CY15aWoMRh\
     M@Bno                    jX`T[                                                                 \
IOGOh               d_dgK     89Hnh                    omElf               9h_?D9R[Y>61W_89\\gDK<OGOh\
<0V=K9oPUS     ?I6Z@?N71N     hEn]UBN:8nYOOT5          E;lTWEZTJ7ELX_4     Hl7UW                    \
                                   :SDCn:GiN7D\\<QYl;lTW                         i8W8]     C@X20C9enB\
          gIagU                                   g@Bno          Y9RS0                              \
2]Bdc               jogf4a@Bno                                                       A_dgK     U9Hnh\
P`Sfg=_GK6=Y15a     SR[Y>S4CKb                    4Y15aSm_@aY4_42Y_dgKYeo5^Yd00?YfS^^Y1W_8Yh_?DYDn1[\
Ykh^SY@BnoM`cfT96N4oK9enBk_GK6YG;ek\\G;ekY:h=:YDf8K                                                  \
                         FT>eO                                        c@Bno                         \
     LHPfj          S;25X                    Kh_?D     Om_@a               bSWHS     X_dgKXkh^SXkZCf\
     [GQTD=;lTW[K2Zn     ^@b^n^mle]^fiFN^4aeo                                                       \
ZJPna                                   I@?Ob2LYPX                                   3LYPXHSWHS     \
               oTk><               SN[hES_GK6S;lTWSY15aSIagUSSDCnS?MACS8W8]SE@P5SLYPXSfiFNS4_42S_dgK\
SN:8nSeo5^Sd00?SOGOhSfS^^S1W_8SJ7e8SK7?ZSh_?DSm_@aS1O?CSNh_NSkh^SS>98^SSWHSS9Hnhf=j^[S@X20l_GK6S6N4o\
S`cEGSbA8nSJIdYSa^IISTD^fFmElfSmElfSOOT5Sg`THSYk]h5N[hE5GaLX5Y15a5a_f^5cgJFS4aeoS9RS0f9RS029RS0S2KL`\
SGiN7`T>eO8TN\\PSkPBlSDlj[l<HJ@S@?Obo@?ObSK2Zn7@BnolOP\\55WAdblHPfjlC9ggSJPnaSG;ekl8`YUJRPIY7i0^^SY@kH\
SJi6=\\EYe[                         dYk]h_`cfT                                        fVEM<     j8W8]\
7OGOh                         ^TD^f     T@Bno     ZG;ek                                   LfiFN     \
          cG;ekCIagUCGff6C@?Ob     FULZeFXl^`          I;lTWI9RS0I_o]]kGQTD          1K7?ZN_GK6NY15a\
N6N4oO4CKbOC=^Z                              Z`cEG     VIagU                         ]NKc?          \
fONP>                                                       VNh_NS@Bno     >NKc?                    \
>8W8]                                                                 j>Xm;FJi6=HcgJFH3jTo          \
KGFK5K>98^K<HJ@D2?`@NJIdYNK2ZnKYLB`     QI[d:QY15aSLYPXIOGOh                                        \
cfS^^c1W_8ZfiFNch_?DcT>eO36N4oc`cfTc@?Obc3jTocK2Znc3mglc\\gDKcONP>8Yk]hcG;ekcogf4cP;OecoPUScl7UWcYM3E\
cJi6=          ofiFNND\\a4                                             h9RS0BKoBF                    \
                                                                 nC9gg               \\1W_8\\C=^Z     \
     _9Hnh_`cfTHeo5^                         eDf8K               hY15ah1W_8                    K?MAC\
                              9VEM<     h]Bdc                              8GQTDO@Bno               \
     :Y15a                                        aTN\\P                    aC=^Z                    \
                         MGiN7                    W2KL`                                             \
NJPnaSG;eklJi6=               6fiFN     QOOT5     9OP\\5          c]69;5kPBl<Df8K          ?ONP>     \
Y\\<QY                                                  T9enB@>Xm;                                   \
;9RS0c4aeoA2KL`k`cfTcC=^ZjbA8ngF5[k3RPIY     N?h9;                    PTD^f                         \
`_dgK          DC9gg     l=j^[S>98^SDlj[               n_GK6DT>eO               9oMRh          ;GQTD\
               >Y15a>4aeo          AOGOh                                   0>98^                    \
     8=530     VDlj[     foPUS                                                  <RPIY               \
     dNKc?          nI[d:R9RS0Q@Bno7C=^Z0oMRh     lIagUb?h9;@T>eO6EYe[     n`cfTSNh_NS6N4o[9RS0S@?Ob\
               cG;ek                         GoMRh                              L2?`@LoPUS          \
OfYRZO9RS0OoPUS     KJ7e8RK2ZnRbmQMR0V=KU4_42U5l1AUbmQM     X`Sfg               [En]U               \
     g_GK6                              DG;ek                              ^]Bdc                    \
     ?_GK6                                                                           WT>eO          \
                    OSDCnNBgPm                                   V6N4o:_o]]                         \
     lSWHS               fBgPmfg`THf4aeof@BnofOP\\5               l@b^nlTN\\PlWAdblP;OeooMRho5l1AoD\\a4\
ll7UW     PK2Zn                         O3mglK1O?C                                                  \
W\\<QY          MmElf                    I3mgl     bGiN7                                             \
     d9Hnh     <@Bno`=530     d8W8]gYk]h1T>eO     :C9gg               hLX_4               k4m`_kbA8n\
kVEM<     nh_?DnNh_Nn9enBnoPUSnYM3E          FT:?;4\\gDK                         ieo5^S6N4o<J7e8S@?Ob\
dK2Zn;aJig?LYPX               ID\\a47a^IIIP;OeIoPUSUSWHSIRPIY          0OGOhJGiN7eF5[k          8EYe[\
?Tk><          ]D\\a4BP;Oe                                                       KTk><          e>ffZ\
N9RS0N2KL`          56N4oP@Bno          S@Bno     ]\\<QY2eo5^::h=:          5?MAC     91W_8     ?0V=K\
Mcg@Aheo5^<K7?ZBY15aB`SfgB5l1AA@BnoBN71ND3mglBm_@aB0V=KHXIYd?C=^ZBYM3E     KHG4iKWAdbKb11dNYk]h     \
                         OSDCn               `mElf     F@X20                         \\NKc?          \
9TN\\P     9@?Ob^IagU                    5>98^                              \\\\<QY     hOGOh          \
                    @oMRh@8W8]>cg@A               >1W_8                                             \
<6N4oG_dgK                              Ymle]Ya_f^R1W_8                         _9RS0_K2Zn_Ji6=Yeo5^\
b`Sfgb>ffZbOP\\5bLX_4eLYPXb3mgl          a8W8]          8N[hEAOGOh;@?Ob          G9Hnh          e]Bdc\
                              aogf4          ;`cEG                              0Y@kHNoMRh          \
                         dSDCndGiN7deU_hmGiN7d@Bno                         Yi0^^JGiN7[?h9;          \
     ^XIYd^\\gDK     ]D\\a4          ^m_@a          T`cEG          B2KL`gXl^`     2@Bno               \
                                                                 ::h=:                    K8W8]     \
                         [1O?C]T>eO               SONP>                                        cC=^Z\
3@?Obh9Hnh\\GiN7nHPfj                              koMRh                         og`TH               \
          kg`TH               5ULZe5mle]5N:8nMfiFN5GFK55a_f^89Hnh8@?Ob;@b^n;_dgK;eo5^4J7e87N[hEhOGOh\
;_mmYU9Hnh;?h9;CGiN7>ONP>CG;ek:G;ekMI[d:50V=K5>Xm;V1W_8                                        YRPIY\
                              iOGOh          k@Bno                                                  \
          9`cfT                    96N4o                                   7h_?D                    \
                                        9Y@kH          L<HJ@LX`T[     BD\\a4O_mmYOR[Y>     GGiN7R9RS0\
               UF5[k          dSDCndGiN7               T8W8]     \\mElf                              \
                                                                                8Yk]hY@BnoL3mgl     \
          [@?Ob                                                                 DTD^fKOOT5H=j^[     \
N]69;G>98^          0EYe[C6N4o          T@b^nTG2X6THPfj     W`SfgW?h9;e\\<QY                         \
                                                            h8W8]                                   \
     >_GK6;N:8n                                   MC=^Z                                             \
               CGiN76@X20          ^=530                                             UY15a          \
     b`Sfgba_f^bWAdb     e`Sfge<HJ@bm_@a     h>98^h\\gDKMC=^Z               ;K7?Zd6N4on`Sfgn8W8]n9RS0\
`=5301fECbneTJ^OY15a          24_42                              h9RS0                              \
                                                       aC=^Z     kKoBF     o@X20                    \
1D\\a4>@X20                                             ?bA8n          a9RS0                         \
     A`cfT          \\Ji6=     @bA8n               <8W8]<GFK569RS0<<HJ@?mle]<G;ek          Ba6mkBYM3E\
     ?K7?ZE>ffZ                    F>98^XoPUS          TI[d:          4h_?D                         \
     Tm_@a               7h_?DlDlj[mF5[k               9RPIY                                        \
L@Bno          BRPIY     HD\\a4               e;25X=9HnhGT>eO                                   >;lTW\
>@0>n>fS^^>=j^[A`SfgAJi6=     C@Bno               Ji0^^^OOT5GOP\\5          J;lTW     8>98^          \
                                   o`cEG[@?Ob^=530                                                  \
               1SWHS          ;@?Ob               oIagUMC=^Z                         ^Tk><     hY15a\
          ;Y@kH          c@Bno          OT>eO               N8W8]               HmElfh;lTWP=530     \
                    U]69;UHG4iUP;Oe     XGFK5X5l1A96N4oXogf4[SDCn[YLB`0C9gg     ^fECb^9Hnh^`cfT^@?Ob\
<2KL`?K2ZnaWAdb          :`cEG               Ua^II                              `\\<QY     nmElf     \
                         ?RPIY     ?m_@a                              W@X20               WC=^ZLX`T[\
          5P;Oe                    R3mglA;25X          <4_42                         b6N4oZK2Zn     \
                              OoMRh                              om_@aUoMRh          2UW?P28`YU     \
     5_GK65BgPm5OOT55M`:0;@?Ob5YM3E                              6Ji6=[oPUSJmElfem_@a          nP;Oe\
     MSWHSM_GK62a^II`\\gDK          YnKTl?GQTD                              :\\<QY                    \
^EYe[                    E@X20                                                       m@Bno          \
     TJi6=1>98^1XIYd     IfiFN4TN\\PiJi6=          7UW?P               :n6`7:g`TH          =mle]=kh^S\
=SWHS=4aeoVOGOh                                                  b@?Ob[SWHS                    ^I[d:\
S>ffZ                    Bcg@A                              iaJig                         =KoBF     \
          BX`T[                                                                 ^KoBF\\_o]]          \
CoMRh          LIagUE`Sfg          HSDCnH@X20HXIYdAJPnaKogf4               NOOT5NX`T[          Q4QX?\
Q9RS0QXl^`Qogf4T_dgKQP;Oe     `K2Zn                         Ha^II               WGiN7     6bA8n     \
     3eTJ^                    84aeo          g>Xm;                                                  \
     eTk><          eh_?D                                                                 Qi0^^     \
MULZeMOGOhMP;OeMoPUS          Mm_@a                                        UD\\a4                    \
em_@aea6mke_o]]                    Bh_?Dk@?Ob                                   jN[hE:I[d:          \
                                        a?MAC                                                       \
                         WoMRhNNh_N2@Bno     hRPIY                    Ia^II                         \
     a;25X               dK7?Zd>98^dbA8ndlQimgm_@a          <T:?;j4CKb     W9RS0W2KL`mXIYdeC9gg     \
          ET>eOETN\\P          8KoBF?mElf]C9gg8d00?          fm_@a     K4_42>N:8n                    \
3]Bdc                                        DTD^f                                             _aJig\
               DTk><^Ji6=     93mgl                                        L@Bno                    \
                              12KL`fa^II8K2Zn     ;YLB`          SfiFN>m_@a>nKTl          AG2X6Aa^II\
AR[Y>                    GYk]hG4_42G8`YUJfS^^JYk]h                                        RG;ek     \
                                             M]Bdc=fiFNk]BdcPa^IIiKoBF               4@Bno          \
[_GK6[Y15a[6N4o                                        jm_@a     4=j^[                              \
c@Bno                                        4GQTD     H6N4oJ>ffZ                                   \
               Xmle]XDn1[X9HnhXXl^`[T>eO[0V=KQJi6=                                                  \
Ra^II     =bA8n          TTk><                              m2KL`                                   \
                    eN:8nb@Bno          JoMRh]C9gg          M8W8]8]69;8cg@AK4_42               ffS^^\
feU_hfJPnafnKTlfC=^ZT>ffZTGQTD          WI[d:W9RS0WN71NWXIYdZY15aZGFK5WLX_4oC9gg]T>eOZogf4]Df8K     \
`a6mk`Xl^`     ceo5^                                                  PY15a                    c]Bdc\
1K7?Z               lJPna                    G]Bdcla^II                                             \
     OoMRh          T>Xm;TaJigTGQTD                    [EYe[g`cEG                                   \
                         aY15aJGQTD          >1O?Ck4CKb     CfiFNnTN\\PnHPfj          1fiFN19Hnh1g`TH\
19enB1C=^Z4YM3E          7b11d                                                            I8W8]RfS^^\
     E8W8]                                                            ?h_?D                         \
               mC=^Z          ]IagU0C=^Z                                   koMRhkNKc?               \
          0G;ek1oMRh                                                  ?eo5^          H6N4oEI6Z@>GiN7\
n6N4oP`cfTHK7?ZH1O?CHkZCfE0V=KKI[d:XoPUS          oOGOhNC=^Z                    TDlj[               \
fC=^ZWGiN7               U@Bno                                                       T=530          \
P9RS0Z]Bdc                         \\h_?D          4GiN7               C9Hnh                         \
          PeU_h                    Gm_@aG9HnhG2FPaG2?`@JfECb7;25X          M<HJ@Ml7UWMGQTDg:h=:P`Sfg\
PG2X6P5l1AA6N4oSm_@aA4aeoPT>eOP4CKbXkPBlPXIYd               8IagU                                   \
                    0;lTW     i@Bno     \\a^II                              ^P;Oe                    \
          EEYe[          LnKTlEaJig          i@Bno                                             SfiFN\
     2@Bno          XP;Oe     YeTJ^     [UW?PH_GK6[C=^Z     ^ULZe^<HJ@          aJIdY          f3mgl\
dN71NdONP>     ZVEM<>3mgl>:h=:          j\\gDK     bGQTD                                   2NKc?Z]69;\
                    HSWHSR\\gDK                                                                 22KL`\
                                   L@Bno                                        h`cfT               \
               cfS^^     clQimI@BnocP;OeBEYe[     HGQTDcm_@aoGiN7                    COOT5          \
     8oPUS     >SDCn     ;4CKb;Df8K          >2KL`>`cfT\\K2Zn>b11dJSWHS                              \
                                   QGiN7                    [`cEGNIagUAT:?;eT>eO                    \
               ]bA8nB@Bno          \\@X20                              JbA8nJ>ffZ                    \
                    PC=^Z0;lTW7NKc?>_o]]     ;`cEG:K2Zn::h=:          =GQTD          @Yk]h@4QX?@E@P5\
@1O?C@BoKIC2TK[Cg`THCa6mkCYM3E                              mOOT5                    h@?Ob          \
          TG;ek     I`cfT                                             71O?CNP;Oe                    \
9C=^ZBI[d:     2oMRhTh_?D     aY15a58W8]Y@Bno>KoBF               >JIdY                              \
^VEM<g\\gDK                    k@X20Da^II               Nh_?D4oMRh          QGFK5QfS^^Q5l1AQmElfTmle]\
TG2X6T4_42G4m`_WXl^`_G;ekQogf4T_o]]Zm_@aZR[Y>ZONP>`F5[kTGQTDTYM3EUGQTD     7OOT5                    \
l_GK6     I6N4o84aeo                                             XOOT5                              \
                                             n4aeo          CJi6=                                   \
iRPIY                    9@Bno          VkZCfV>Xm;VGQTD     l;25X;;lTW[`cEG     ^JPna          X;lTW\
hG;ek     e1W_8     d;25XkEn]UknKTlk_o]]nZTJ7\\@X20IbA8nnXIYd]9enBkJi6=?1O?C                         \
08W8]               JbA8n     gP;Oe                                                                 \
                                                                                          >@Bno     \
                                             j4_42L;lTWja_f^j@?ObmGFK5m@?Obj3jTomNKc?4_o]]0_o]]N_GK6\
oD\\a43Y15a3T:?;3YLB`LGQTDjGQTD                              8D\\a4                                   \
     5P;Oe          ^@?Ob                                   ;2KL`0VEM<                    GG;ek     \
0bA8n7TD^fBeU_h     D2KL`     eoMRhJ9RS0               2fS^^                    j_o]]:9Hnh          \
               2_GK62Y15a               i`cfT     >oMRh>ULZe7OOT5     A>98^AOOT5A<HJ@A`cfTDZTJ7A3mgl\
AONP>DeTJ^GOOT5G2FPa     aOGOhJ@X20J5l1AJTN\\P99enBMd00?;a^IIO3mgl7]69;               OD\\a4          \
               __GK6          [8W8]               KG;ekdONP>hRPIY                                   \
                         d;25X               8Y@kH                              m:h=:          n9RS0\
                                   F`SfgF8W8]F=j^[FNh_N     Fg`TH                                   \
               [i0^^               ^fS^^^5l1A^C=^Z     aIagU?K2ZnaC=^Z                              \
                    Xa^II                                                                      >cg@A\
     cTk><                                        a6N4o                                             \
                    o4aeo9;lTWoT:?;     ZC=^Z               ]4aeo     Zm_@aPKoBF`d00?`WAdb]Dn1[     \
cm_@acXIYdcWAdb     f3jTofN71NfYM3E     i9enB               _\\<QY                    VK2ZnHoPUS     \
               N@?Ob2_GK62Y15a                                   `\\gDK                              \
Rcg@A          42KL`          aOGOh                                                                 \
                              H@Bno     _2?`@NG;ek     o\\<QY     1fS^^15l1A     ?`cfT4I6Z@          \
     7>ffZ7M`:0          :4CKbi9enB:HPfj     =fS^^=Dn1[i_o]]5GQTD               CYk]hO@?Obm:h=:     \
               =`cfT                                             eF5[k          F]Bdcd4aeo          \
               =LYPX0nKTl               f3mgl          QP;Oe                              >@Bno     \
bOGOh          Y_o]]          6<HJ@     3=j^[     94m`_9@X209XIYd                                   \
;6N4om3mgl                              QmElf     QJIdYQP;OeoY15aQRPIYTGFK5ID\\a4TRPIYg@?Obn3mglL>Xm;\
=Y@kHTDf8K                                                                           Z]Bdc          \
STk><                                   >C=^ZUTD^f     NRPIY               C8W8]ZVEM<QRPIY          \
               IoMRh               C6N4o               MIagUM@b^n66N4oM9enBPa_f^oHG4iP:h=:MDf8KSGFK5\
SJIdYS<HJ@SN71NVIagUVeo5^VNh_NVUW?PDSDCnDJ7e8YbA8nYbmQMYP;Oe\\P;OeY_o]]                              \
n9enB          7SWHS                    :_GK67a6mk_`cfT     F6N4o               @I[d:               \
                                   G`cEG                                                       dfiFN\
               `9Hnh          ieTJ^                    f9Hnhan6`7a4_42aNh_Na@X20d>98^dG;ek          \
EI[d:E;lTWgG;ekgaJigjkZCfjOP\\5jC9ggjDf8Km`cfT          Q>98^                    3>98^<ULZe          \
          4SDCnBmElf     a>98^                              AN[hEAkh^S               NRPIY     KfS^^\
                         7Nh_N                                        iC=^Z[IagUID\\a4               \
                                             iN[hEi5l1An`cEGi2FPalIagUleo5^lg`THl]?NFiVEM<iC9ggR=530\
                                             A4aeoeGiN7AYM3E     D;lTWD4CKb4Y@kH                    \
Z@?Ob                                                       J>98^                                   \
               FP;Oe          EJ7e8     DSDCn                                                       \
          `>ffZ          @@?Ob          EKoBF     =C=^Z=>Xm;     K`cfT@9Hnh     ReU_h     CcgJFC9Hnh\
<Ji6=     F?h9;FYM3E          IRPIY                                             CJ7e8CHG4iCVEM<CEYe[\
          L>Xm;1;lTW11W_8                                                  08W8]eSDCn<OGOh          \
                                                            `P;Oe     J9Hnh     b@Bno7GiN7     NT>eO\
5Y15a          4SDCnDm_@a                         \\`cfTfC9gg?a^II          TULZeT`SfgTlQimT\\<QYW5l1A\
W\\gDKkOGOhk6N4oZbA8nZ9enBWKoBFWNKc?]9RS0ZNKc?]C=^ZTF5[k`2FPa]Df8K                                   \
CoPUS                                                                                     [GiN7     \
          CEYe[                              g@Bno          OoMRh          >Y15a                    \
UoMRh                                                       \\Y15a     A>Xm;               \\Dn1[     \
                    cGiN7               1_GK6mTD^f1OP\\514_424oMRh44QX?4kh^S4XIYd43mgl4bmQM7eTJ^1eo5^\
7RPIY                                   VOGOh          7]Bdc\\OGOh\\>98^S@?ObV@?Ob     QYk]h39RS0     \
                                             dT>eO                         mI[d:o1O?C               \
icg@A7RPIY               bGiN7               BC9gg               0OP\\50G;ek          3N:8n          \
                         91O?C92FPa9D\\a4     <R[Y><Df8K          ?4m`_               DK7?Z          \
                         JG;ek                                        `8W8]DP;Oe                    \
                                                                      8>98^                         \
0KoBF                                             F\\<QY               DN71N               G2TK[[GiN7\
GOP\\5               =4m`_3En]UM1W_8Mg`THMOP\\5MoPUSPoMRhPLYPX?9enBPLX_4jP;OeP_o]]                    \
NGQTD03mgl                                                  Y@X20V`cfT=GiN7                         \
                         [2KL`          FfS^^@4aeokY15a               d\\<QY                         \
                                   ^C9ggdSDCnbVEM<5G;ekLI[d:LX`T[L@?ObWKoBFO;lTWQDlj[OWAdb          \
     @K7?Z                         WKoBF               d4_42dNh_N\\6N4odkZCfdXIYd8KoBF               \
               f8W8]                                        <8W8]BDlj[                              \
                              Q4aeo                         SoMRh     <>98^                    ZGiN7\
                                                            `1O?Ch6N4oS4m`_     cd00?cbA8nca^IIcC9gg\
fI6Z@               i>98^ig`THO;lTW     l_dgKl2FPal]?NFleTJ^          k4m`_4`cEG                    \
               Q@?Ob          :NKc?          WTN\\P                                   S8W8]     _F5[k\
                                   2`cEG                         ;J7e8hC=^Z                    gEYe[\
               cKoBF                                             <ONP>               7cgJF7UW?PLC9gg\
     :G;ek               =9DFd8`cEG8>ffZ                                             FGQTDRRPIY     \
`3mgl                         :a^II          dSDCn               ?OOT5                              \
L]Bdc          6:h=:                                                       W9RS0          BT>eO     \
                                                       b@Bno          ?GQTD               BT>eOBR[Y>\
                                        _G;ek                    Neo5^                              \
     hJIdY     fULZeK`cfT                              b@?Ob                                        \
               8RPIYN6N4oj@Bno                              DC=^Z               [;lTWa_o]]L9HnhMT>eO\
fC=^Z               g@BnoFN:8n                                             Sd00?SYM3E          VGFK5\
VfS^^S=j^[GT:?;Y4aeo               \\IagU\\9enB     @>98^_4_42_eo5^MDlj[_@?Ob     [Y@kHnmElf          \
6oMRh1mElf`En]U                                             6@?Ob                              ]SDCn\
     jOGOh                                                  0h_?DQaJig                              \
     O_dgKO=j^[YmElfYD\\a4                                   ]>98^Pogf4                              \
j`Sfgj>ffZ          mY15a               0LYPX               35l1A3g`TH3=5303eTJ^3:h=:?_GK6          \
                                             H_GK6Q>98^KmElf          DNKc?                         \
<LYPXTRPIY               KSDCnRbA8nYEYe[          :@Bno                         ZfS^^\\4_42onKTl?@?Ob\
oC=^Z5T>eO          I@X20     Q>98^                              o_o]]oF5[k          24m`_2`cfToHPfj\
                                        2>98^                    GUW?PG>Xm;          JlQim     SIagU\
8;lTW89enB                    >a^IInY15a     L8W8]                                             Fogf4\
          ;RPIY                    LP;Oe     U`cEG     N@Bno               Q@BnoNTD^fW@X20ei0^^     \
          <8W8]                         k`cfT     _EYe[     Acg@A     C_GK6<mElfCOP\\5CDf8KFGaLXFI[d:\
Fa_f^     I@?Ob     WG;ek     LZTJ7L1W_8L_mmYi9enBO`SfgOd00?OT>eOOG;ekRGff6                    NY@kH\
                    YmElfJGiN7YD\\a4                                             M@Bno6Ji6=HfiFN     \
                                   HTN\\P               >oMRh                         WI[d:W_GK6W]Bdc\
WULZeW8W8]          k@Bno     V9HnhaRPIY               MfS^^1@Bno          W`Sfg               ZD\\a4\
               ]8`YU]EYe[     `Yk]h`<HJ@               cI[d:cbA8ncY@kH                    @3mgl     \
     56N4o                                             hTD^f;8W8]                                   \
                         HSWHS9@Bno                                   QKoBF               >>98^     \
     8;lTW                                             nX`T[_bA8n_C9gg          bVEM<          obA8n\
eXl^`eK2ZneJi6=:T:?;     ^_GK6]Nh_N3@Bno     4F5[k          :@?Ob               :4CKb:D\\a4          \
6LYPX=F5[kFX`T[     5eo5^     FKoBF                                                                 \
                                                       P@Bno                                        \
                    TTD^ffGiN7J4_42=RPIY59Hnh                                                       \
     9YM3E     <fS^^     <GFK5     ZY15a     ?@b^n?OGOh?a_f^?h_?DBOGOh?mElf?3jTo?N71NE`Sfg?oPUSERPIY\
BYM3E     2fiFN                              P8W8]     4;lTW                                   UaJig\
          hULZe     aY@kHaJi6=                                                                      \
          56N4oDT>eO          PJi6=     46N4oI9Hnh=Ji6=ZEYe[                              JG2X6J5l1A\
l6N4o     MNh_NMC9gg          Peo5^PfS^^P9Hnh?Ji6=SX`T[SLX_4S>Xm;     V1W_8V5l1AVJi6=     YKoBFYDf8K\
     4;lTW     e_GK6               <oPUS     h@?Ob               g3mglL?MAC     gNKc?               \
U9RS0_]Bdc     @T>eO`oMRh                              C>98^                                        \
                                                                           R5l1A          jfiFNUSDCn\
UI6Z@W3mgl     Xeo5^X2TK[XK2ZnXLX_4I@?ObnJ7e8XG;ek                    3Ji6=                    m4QX?\
mBgPmmR[Y>mUW?P                    <SWHS                         ;`cEG               1GQTD          \
                    KRPIY                                   MONP>29RS0                    ;2KL`     \
     N_dgK                                                  8C9gg               f5l1A               \
DLYPXi2TK[iTD^fAfiFNi4CKb               oGff6oOP\\5          2`Sfg                                   \
j>ffZD@?ObHK7?Z                                   FY15aQVEM<SSWHSS_GK6                         \\@Bno\
=2KL`l6N4o:P;Oe`N[hEcNh_Nc@?Ob@Tk><                                                                 \
                         jGiN7N_o]]               Q@Bno     WVEM<P>98^                              \
     =9enB               JLYPX               CmElf               FY15aF9DFdBN:8nFd00?Ia_f^FbA8nFkZCf\
I@BnoFC9ggLG;ekGeo5^IeTJ^IYM3E          jGiN7               l3mgl>N:8n               K\\<QY          \
V@Bno          A;lTW                                             IeTJ^                         RF5[k\
                                                            o;25X                         E]69;E>98^\
E@X20EXIYd                    Ka_f^H_dgKKm_@a=6N4oK5l1AKHPfj                              ]UW?P     \
                         T`cfT96N4o:3mgl[mElf     _8W8]_TD^fk`cEG          Wa^II          bTD^f1ONP>\
     DLYPX                         >RPIY                    bogf4bP;Oe                              \
               O8W8]FGiN7aJPna                    X9HnhL_GK6FY15aG_dgKB@?Ob          Sm_@a^9HnhhOGOh\
Y>98^WGQTD     \\eo5^UJ7e8          _GaLX_fYRZ_Xl^`     bbA8n9@X20                              h@b^n\
                    7RPIY                                                  68W8]                    \
               LSWHS          3_GK6                              aX`T[a@?Ob                    CY15a\
          1@?ObXeo5^                    4RPIY                    D_o]]                    ^m_@a     \
mI[d:mN:8nmOOT5;`cfT0fiFN9>98^mXIYd>`cfT3Xl^`3N71NQY15aR:h=:6@0>n6<HJ@6X`T[3b11d9l7UW?2?`@0RPIY6i0^^\
<]Bdc<;lTWHGiN7O@?Ob6aJigXGQTDXEYe[                         @GiN7NF5[k                         abA8n\
>\\<QY                                                  EGiN7                    hcg@A          <D\\a4\
     bGiN7                                   0@Bno                                             1ONP>\
                         ;n6`7;l7UW;GQTD                         ;JPna                              \
JK7?ZP;lTWPogf4                                        RN:8nXNKc?:OGOh                    e8W8]     \
                    44aeo               Y]Bdc                                                       \
                         >;lTWE9Hnh                         _@?Ob          c@Bno          BY15aJoMRh\
          L;lTWL5l1AL`cfT     O;lTWO2?`@OLX_4OC=^ZRJi6=               U4QX?UOP\\5ULX_4     XOP\\5     \
     ]3mgl[4m`_[JPna                                                                                \
k9enB     ]P;Oe                    ?I[d:Y6N4oY3mglY:h=:                              \\TD^f          \
                    n@Bnon_o]]               ;;25X     gRPIY     @GiN7     SSDCn               V6N4o\
TK2ZnQm_@ae9Hnh`K2Zn`8`YU     m9HnhcK2ZncoPUS          fKoBF          >fiFNifS^^i>98^f1W_809Hnh     \
               oK2Zn                                             <oMRh:G;ek               GSDCnG@Bno\
                                        `RPIY     C4m`_                                             \
                    ^8W8]                                             _=j^[                         \
hGaLXh`Sfgh5l1A               hm_@ak4_42               ZG;ek     LbA8n                              \
                                        MbA8nOI[d:FBoKIPVEM<          AGQTD     PfiFN               \
     X8W8]     T3mgl                                             7RPIY          OY15a     faJig     \
                         2oMRhI;lTW          ]G;ek          iGiN7     mK2Zn3m_@a          fY15a     \
`m_@a<?h9;<9RS0<9enB<C=^Z?mle]?HPfjGONP>Y6N4oBOOT5M`cfTBLX_4Y3mglEIagUEM`:0HfS^^EWAdbHLX_4ED\\a4E3mgl\
kG;ekY:h=:9a^IIKoPUSBl7UWgGQTD                                                       JP;Oe          \
          l8W8]                                             g@Bno7P;Oe7Yk]h               DT>eO     \
                                                                 O9Hnhf@X20                         \
                              SfS^^               V`SfgVTk><Vb11dH@BnoY;lTWY8W8]YN:8nYbA8n\\lQimH_o]]\
SfiFN\\>Xm;_0V=K_YM3E          beTJ^dONP>bRPIY     nSWHS     gNKc?          7K7?Z          ^\\<QY48W8]\
c>Xm;i@Bno     7_GK6     e]Bdc               S6N4o                              Aeo5^               \
                                   QoMRhC_dgKW1O?CTcg@A                                   c`cfT     \
               [Dn1[[\\gDK[C9gg3fiFN                    aTN\\P               MSDCnmF5[kFGQTD          \
               3ZTJ73]69;2@?Ob     6\\<QY68`YU               ga^II          58W8]     D=530          \
                                                                                                    \
     ;P;Oe                                                                      TGiN7Wa^II          \
lBgPmZa^II          onKTl          GfiFN2oMRh=?MAC2m_@a?`cEG25l1A2TN\\PkDlj[GC9gg8I[d:8N:8n8oPUS     \
;bmQM;G;ek3Ji6=          la^II     b>98^          MmElf                         IE@P5ILYPXJ_dgK     \
          LNKc?          F:h=:     @2KL`Neo5^          C2KL`                                   d3mgl\
                              Ya^II     dONP>UGiN7               PEYe[                         mh_?D\
                              [_GK6          F_dgKS6N4o          I@0>nI9RS0IOP\\5     L8`YU          \
     OK2Zn               R4_42RGFK5RM`:0RG;ek          74aeo               ]`cEG]2?`@]Y@kH          \
                                   3C=^Z                                                  LN[hE     \
                         D9Hnh     3_dgKV@X20                    J9Hnh                              \
          KG2X6K;25X          N`Sfg04_42NJIdY_9HnhQN:8n7En]UNeTJ^                                   \
                    Q`cfT     fI6Z@                                             TN[hE               \
                                        GC=^Z                              PT>eO                    \
_6N4o                    iTN\\P                                   bI[d:                    ]`cEGg`cfT\
               __GK6_eo5^     i;lTWb5l1Ab@?ObKG;ekbF5[keYM3E          F@X20h5l1AhC=^Z          k]Bdc\
k`Sfgk>ffZkT:?;`>ffZ=@X20k9enBnl7UWkYM3E                                                       <LYPX\
<K7?Z     1]Bdc?N[hE                    ^OGOh69RS0                              dT>eO     oTD^f92KL`\
                         B9RS0gC=^Z                                             fmElf               \
     VoMRh                              6LX_46oPUS          9`Sfg9>98^KC=^Z     <K2Zn<WAdb          \
?Xl^`?eTJ^H?MAC?RPIYB_dgKBKoBF?YM3E     EGFK5                                                       \
                    gOGOh                                                                           \
                                                  O@Bno               R_o]]     ]J7e8          ZSDCn\
     ;XIYd]GQTDk;25X8K7?Z>>98^>9RS0     U>98^A;lTWU6N4o          6>ffZ          N;lTW               \
                                                       ioPUShX`T[                                   \
                                                       :nKTl          7RPIY                    a?MAC\
T6N4o     NOOT5                                                                                     \
                              Reo5^RT>eORP;Oe1EYe[Ueo5^U`cfTD9enB>En]UX4m`_U0V=K     <>98^[UW?Pd_GK6\
          ^@Bno                         ?Y15a2X`T[3m_@a3=j^[3Dn1[3GiN73HPfj                         \
               da^II                                                                           PGiN7\
     @@BnoKYk]h                                                                 6;lTW     e9Hnh     \
                                        SY15a          ifECbikh^Si`cEGi4aeolGFK5lR[Y>1ONP>iYM3EoNKc?\
F@X20          n_GK624QX?          5<HJ@5@BnoSY15a5G;ek                                   N@?Ob     \
                                             U>98^4m_@aU6N4o          >]Bdc`bA8n                    \
                              56N4o                              Y_dgK                         [KoBF\
                    9?MAC               1bA8n12?`@1K2Zn     48W8]               7`Sfg7m_@a7@X207OOT5\
74aeo74CKb7C9gg7F5[k3Y@kH                                                  :]BdcXSWHSC\\gDK          \
                                        NTD^f          R>98^     coMRh                    iaJigX?h9;\
                    ?fiFN                    Zh_?DDOGOhD6N4oS_o]];8W8]                              \
                         BXIYd                                   HTN\\PHoPUS     `fiFN               \
PGiN7NY15a               Qa6mkQRPIY                                                  n9Hnh          \
     _LYPXPm_@a                                                                                7`cEG\
               bTk><                                                                      `RPIYD_dgK\
               9oMRh     fNh_N     NGiN7                              \\YLB`5;lTWO6N4o\\KoBF          \
          bm_@aOGiN7[kPBlb@Bnoed00?eK2ZneD\\a4eONP>h@b^nVa^IIH`cfT]GQTDBOOT5               gkPBl     \
                              JOGOh                         Fa6mkn]Bdcacg@AEYk]h                    \
     J6N4o;@Bno3\\<QY                                   NJIdY     E;25X          EY15a5@Bno          \
                                   a@?ObaN71N          dZTJ7dm_@abSDCn<fiFNg@b^nd`cfTgC=^Z          \
YX`T[                                                                 O@?Ob                    D6N4o\
0a^II     M`cEG               ^bA8n                    aOGOh                                   \
";
}
