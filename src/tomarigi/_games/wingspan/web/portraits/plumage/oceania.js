// The Oceania Expansion, mostly as breeding males. Model-labelled; species.js has the notation.

/** @type {Record<string, string>} */
export const PLUMAGE = {
  abbotts_booby:
    "booby white white patch:black wing:#302e31,ash wingspots:white thighs:black tail:black,spiky bill:#d9bfc0 billtip:black legs:slate on:bough",
  australasian_pipit:
    "lark #a08a66 ivory breast:cream streaks:umber,breast brow:cream malar:umber wing:umber,buff backstreaks:sepia tail:umber,notch,1.2 tailedge:white bill:taupe,fine,1.1 lean:-12 on:rock",
  australasian_shoveler:
    "duck sepia #ad5a2c chest:tan scales:sepia,chest stern:black head:#66788f neck:#66788f teardrop:white wing:sepia,white coverts:#8fb6da panel:green bill:black,shovel eye:gold",
  australian_ibis:
    "ibis white white head:black neck:black wing:white primaries:black tail:black,spiky,1.3 plumes:ivory bill:black on:grass",
  australian_magpie:
    "crow black black nape:white hindneck:white rump:white vent:white wing:black coverts:white tail:white tailband:black tailtip:black bill:pearl,spike,1.35 billtip:black eye:rust on:grass",
  australian_owlet_nightjar:
    "frogmouth #8a8b8e pearl barring:slate,body face:silver stripe:soot backstripe:soot bridle:soot wing:grey chequer:slate tail:grey,round,1.1 tailbars:soot bill:soot,stub eye:umber,1.6 legs:pink",
  australian_raven:
    "crow black black hackles:black wing:#262b3d,slate bill:black,stout,1.18 eye:white,1.05 sing lean:10",
  australian_reed_warbler:
    "warbler #9a7d55 #ecdcb8 throat:white flank:buff brow:cream tail:brown,round bill:umber,plain,1.1,flesh legs:slate lean:-18 on:reed",
  australian_shelduck:
    "whistler black black chest:#c9783a head:#1f2e2c neck:#1f2e2c neckring:white wing:chestnut coverts:white panel:forest primaries:black tail:black bill:black legs:soot on:shallows",
  australian_zebra_finch:
    "finch #9c948a white head:#a5a8ad breast:pearl barring:soot,breast lowband:black flank:rust dots:white,flank muzzle:white ear:orange crescent:black wing:taupe tail:black,square,.8 tailbars:white,.11 bill:scarlet legs:orange",
  black_noddy:
    "tern #35312f #35312f crown:pearl forecrown:white lore:black crescent:white wing:#35312f tail:soot,wedge bill:black,dagger,.8 legs:sepia on:bough",
  black_shouldered_kite:
    "falcon #c3cad1 white head:white lore:black ring:black wing:silver coverts:black primaries:grey tail:white,square,.85 eye:red bill:black on:post",
  black_swan:
    "swan black black wing:#333238,grey primaries:white tail:black,spiky lore:red bill:red billband:white eye:red",
  blyths_hornbill:
    "hornbill black black head:#c9853c neck:#d49a4e throat:#dbe8f2 ring:sky wing:black,slate tail:white wreath:tan",
  brolga:
    "crane #aab1b8 #b4bac0 head:scarlet crown:#a9b39c dewlap:soot wing:#a5adb5 primaries:soot tail:silver,spiky bill:ash",
  brown_falcon:
    "falcon #7a5233 cream streaks:brown flank:brown thighs:umber face:cream crown:#7a5233 sideburn:sepia backstripe:sepia ring:pearl wing:#70492d,cinnamon tailbars:cinnamon cere:silver legs:silver on:post",
  budgerigar:
    "parrot #dcdc48 #6cc53e head:yellow barring:black,hindneck neckspot:yellow dots:black,necklace blush:yellow moustache:violet wing:soot,yellow scapulars:#d0d040 backstreaks:black chequer:yellow tail:cobalt,long,1.15 bill:horn,parrot,.55 nib:blue eye:white legs:flesh on:twig",
  cockatiel:
    "parrot #82858c #979aa0 head:#f4e27a crest:#ecd96e,curl blush:orange wing:#777a82 coverts:white shoulder:#82858c tail:slate,long,1.15 bill:grey,parrot,.7 on:twig",
  count_raggis_bird_of_paradise:
    "jay maroon #54302a head:yellow hindneck:yellow gorget:emerald lore:forest necklace:yellow wing:#7d4128 shoulder:gold train:#e5512f,cascade,peach tail:chestnut,square,.6 bill:#b5c8d9,spike eye:yellow legs:taupe on:bough",
  crested_pigeon:
    "dove #a79d90 #bfc0c4 head:#b9bec6 throatside:#d6b0a8 side:#d6b0a8 crest:black,quill ring:rose wing:#a39c8c bars:black panel:violet waxtips:emerald tail:soot,round tailtip:white eye:orange on:grass",
  crimson_chat:
    "robin umber #e02f35 vent:white head:sepia crown:#e02f35 throat:white rump:#e02f35 wing:umber,sand tail:sepia,square,.85 eye:ivory legs:soot lean:10 on:sand",
  eastern_rosella:
    "parrot #b9c83c yellow belly:lime vent:red head:red chest:red throat:white scales:black,mantle wing:black,yellow backstreaks:black coverts:blue panel:cobalt primaries:navy tail:teal,long,1.1 tailedge:sky bill:ivory,parrot,.7",
  eastern_whipbird:
    "jay #5d6a3c #4f5a3c head:black chest:black spots:white,keel crest:black,peak cheek:white cap:black chin:black wing:#5d6a3c tail:#4f5c35,wedge,1.1 tailtip:white bill:black,plain lean:14 on:bough",
  emu: "emu #7b6a55 #85745e neck:#54504e throatside:#8fb0cf head:#3d3b3d ear:#8fb0cf shag:sepia,sand",
  galah:
    "parrot #a5aab2 #e7748c head:#e7748c neck:#e7748c vent:silver crown:#fbe3e6 crest:#fbe3e6,bushy ring:rose wing:#9ba1aa tail:grey,square,.7 bill:ivory,parrot,.8",
  golden_headed_cisticola:
    "wren tan cream head:#e8ad55 throat:cream flank:buff crest:#e8ad55,bushy wing:sepia,buff backstreaks:black tail:umber,round,.7 tailtip:buff bill:flesh,fine sing lean:-24 on:reed",
  goulds_finch:
    "finch #4ba84a yellow vent:white head:turquoise breast:#8450b5 face:black muzzle:red forecrown:red patch:red chin:black rump:sky wing:#43993f tail:black,pin bill:ivory billtip:rose legs:flesh",
  green_pygmy_goose:
    "duck #17503f pearl scales:forest chest:pearl scales:forest,chest neck:#17503f head:#23402f cheek:white cap:#23402f wing:#17503f,emerald bill:soot,duck,.55,pink",
  grey_butcherbird:
    "jay #8e959d white head:black throat:white collar:white loral:white wing:soot,pearl tail:black,square,.9 tailtip:white bill:silver,stout,1.1 billtip:black legs:slate lean:-8 on:bough",
  grey_headed_mannikin:
    "finch #5a4032 #57504e head:#c2c0bd neck:#b3b0ad vent:black rump:orange wing:umber tail:gold,spiky,.75 bill:soot,gros,.9 legs:slate on:reed",
  grey_shrikethrush:
    "thrush #8c9096 #cfd0cf mantle:#857560 loral:white throat:pearl wing:#80848a tail:grey bill:black,stout,.75 legs:slate eye:sepia,1.1 sing on:bough",
  grey_teal:
    "duck #6d6154 #a5967f spots:umber spots:umber,chest head:#a99d8a crown:umber throat:ivory wing:umber,sand panel:forest bill:slate,duck,.85 eye:red",
  grey_warbler:
    "warbler #85836c pearl head:#9a9d98 breast:silver belly:ivory wing:moss tail:soot,round tailtip:white eye:red bill:black,fine,.8 legs:black lean:6",
  horsfields_bronze_cuckoo:
    "cuckoo #74744a ivory barring:bronze crown:brown brow:ivory comma:umber wing:#4f7d52,sand tail:moss,round,.8 tailbase:rust bill:black,curved,.8,black on:wire",
  horsfields_bushlark:
    "lark #b0814e cream streaks:umber,band brow:cream crown:brown ear:tan wing:umber,buff panel:rust primaries:rust backstreaks:sepia tail:umber,notch,.75 tailedge:ivory bill:horn,cone on:post",
  kakapo:
    "kakapo #7f9f35 #b5bf48 barring:moss,body streaks:lemon head:#8fa63c face:#c2ad62 wing:#6f9030,lime wingspots:sepia chequer:sepia tail:olive,round tailbars:sepia eye:sepia,.8",
  kea: "parrot #6f7a3e #878648 scales:bronze,body head:#7d7a48 rump:brick wing:#5f7a3c,bronze flash:orange panel:#5f7a3c primaries:teal shoulder:olive side:scarlet tail:#3f6f55,square,.7 tailband:sepia bill:soot,kea nib:taupe lean:16 on:rock",
  kelp_gull:
    "gull white white scapulars:#33363e wing:#33363e primaries:black mirrors:white waxtips:white tail:white bill:yellow,gull,1.1 gonys:red legs:#b9b862 eye:lemon on:sand",
  kereru:
    "pigeon #3a6b5e white head:#2c7562 chest:#2c7562 mantle:#6d4560 wing:#3a6b66 shoulder:#6d4560 tail:#34494a bill:red billtip:orange eye:red legs:crimson on:berries,orange",
  korimako:
    "thrush #7c8c36 #a5ad45 vent:lemon muzzle:#4f5552 wing:#36414f coverts:#7c8c36 tail:#36414f,notch bill:black,curved eye:red legs:slate on:blossom,gold",
  laughing_kookaburra:
    "kingfisher umber ivory head:ivory neck:ivory skullcap:brown mask:umber wing:umber wingspots:sky tail:rust,round,1.35 tailbars:black tailtip:white bill:sepia,wedge,.85,cream legs:ash",
  lesser_frigatebird:
    "soarer black black side:white sac:red wing:#262a33 tail:black,fork,1.5 bill:grey,saw,1.25 cere:grey lean:-12",
  lewins_honeyeater:
    "thrush #667040 #949a70 face:#575c50 blush:lemon moustache:cream wing:#6d7a3a bill:black,curved,1.1 eye:steel legs:slate on:berries,violet",
  little_penguin:
    "penguin #4b6a94 white cap:#43608a ear:steel flipper:#3c5780 eye:silver,.85 tail:#43608a,spiky",
  little_pied_cormorant:
    "cormorant black white head:white crown:black hindcrown:black crest:black,tuft wing:black,slate tail:black,wedge,1.2 bill:gold,saw,.7 on:post",
  magpie_lark:
    "thrush black white head:black heart:black brow:white neckspot:white cheek:white bib:black eyeline:black wing:black coverts:white shoulder:black tail:white tailband:black bill:ivory eye:ivory legs:black lean:12 on:sand",
  major_mitchells_cockatoo:
    "parrot white #f7c0bd head:#f7c0bd neck:#f7c0bd vent:white crown:white forehead:rose spray:white,cockatoo,white,scarlet wing:white primaries:ivory tail:white,square,.72 bill:ivory,parrot,.8",
  malleefowl:
    "quail #a5957c cream head:#a3a6a8 neck:#a3a6a8 throat:buff streaks:black,heart wing:tan,ivory chequer:sepia bars:white wingspots:chestnut backstreaks:sepia tail:tan,round,1.35 tailbars:sepia bill:soot legs:slate on:sand",
  maned_duck:
    "whistler #a7abae silver head:#6b452c neck:#6b452c chest:#bfb3a0 spots:sepia,chest vent:black stern:black napespot:sepia wing:#a7abae backstreaks:black primaries:black tail:black bill:soot,duck,.55 legs:soot on:grass",
  many_colored_fruit_dove:
    "pigeon #e9e6a8 #f4f0cd head:#f1eec5 forecrown:crimson shawl:crimson spots:rose,band girdle:orange vent:crimson wing:#c9d67a scapulars:crimson primaries:green tail:pearl,square,.8 bill:moss eye:gold legs:slate on:berries,plum",
  masked_lapwing:
    "lapwing #9b876a white head:white neck:white crown:black nape:black shawl:black lappet:yellow wing:#9b876a primaries:black tail:white tailband:black bill:yellow eye:yellow legs:crimson",
  mistletoebird:
    "tit #222c4a ivory flank:silver keel:black throat:red breast:red vent:red wing:#222c4a,navy tail:black,square,.6 legs:black on:berries,cream",
  musk_duck:
    "diver #3d3936 #57514b barring:taupe,body head:#35312f dots:ash,neck dewlap:black wing:#3d3936,taupe tail:black,spread,2 bill:black,duck,.75",
  new_holland_honeyeater:
    "thrush black white streaks:black streaks:black,breast head:black loral:white backstripe:white moustache:white blush:white wing:black panel:yellow flash:yellow tail:black tailedge:yellow bill:black,arc,.8 eye:white legs:black on:blossom,red",
  noisy_miner:
    "thrush #9d9c98 pearl scales:grey,breast head:pearl crown:black ear:black forehead:white earspot:black bare:yellow wing:#85837c panel:olive tail:slate tailtip:white bill:gold,curved legs:gold on:blossom,cream",
  north_island_brown_kiwi: "kiwi #7a5739 #7f5f42 head:#85705a shag:sepia,tan",
  orange_footed_scrubfowl:
    "quail #6d5236 #565b63 neck:#565b63 head:#55504c crest:umber,swept wing:#775535 tail:umber,round,.8 bill:rust,plain,.8 legs:orange lean:6 on:sand",
  pacific_black_duck:
    "duck umber umber scales:sand,body head:cream crown:sepia eyeline:sepia moustache:umber neck:sand wing:sepia,sand panel:emerald bill:slate reeds",
  peaceful_dove:
    "dove #9b9284 #ead8d0 head:#aab4bf neck:silver barring:black,chest barring:black,mantle ring:sky lore:sky wing:#9b9284 chequer:sepia bars:sepia tail:taupe,wedge,.95 bill:steel eye:pearl on:twig",
  pesquets_parrot:
    "parrot black #d62c2b head:black neck:black chest:#35343a scales:ash,chest earspot:red wing:black coverts:red panel:red shoulder:black tail:black,round,.72 bill:black,kea,.9",
  pheasant_coucal:
    "cuckoo black black wing:rust,buff scapulars:chestnut chequer:sepia backstreaks:cream tail:sepia,round,1.3 tailbars:tan bill:black,stout,.8,black eye:red lean:12 on:grass",
  pink_eared_duck:
    "duck taupe white barring:sepia barring:sepia,chest vent:buff head:pearl crown:grey patch:umber ring:white earspot:#f0709a wing:#75664f bill:grey,shovel,1.05",
  plains_wanderer:
    "plover #b08f60 cream scales:umber,body collar:black necklace:black dots:white,collar dots:white,necklace band:rust head:sand wing:tan,cream wingspots:sepia primaries:tan tail:tan,round,.6 bill:gold,plain,.85 eye:lemon legs:gold lean:-14 on:grass",
  princess_stephanies_astrapia:
    "beeeater black #3a302a head:#17706e nape:violet bib:emerald breast:#1c4a3c lowband:brick wing:black,plum tail:#2f2540,wedge,1.6 bill:black,plain eye:sepia lean:16 on:bough",
  pukeko:
    "rail black #3448a8 head:#23284a neck:#3448a8 vent:white wing:#262a35 shoulder:cobalt bill:red,gros,1.45 shield:red legs:#e8644a eye:red lean:-10 on:grass",
  rainbow_lorikeet:
    "parrot #3fa53f #f07a1f band:scarlet belly:#4348b5 vent:lime head:#4a55c8 napespot:#cfe04a neckbar:#cfe04a wing:#3a9c3c tail:green,long,.95 bill:scarlet,parrot,.8 eye:red on:blossom,red",
  red_backed_fairywren:
    "wren black black mantle:scarlet scapulars:scarlet wing:umber shoulder:scarlet tail:black,round,1.3 bill:black,fine,.75,black legs:taupe lean:-14 on:reed",
  red_capped_robin:
    "robin black white head:black neck:black breast:scarlet throat:black forecrown:scarlet wing:black coverts:white shoulder:black tail:black tailedge:white bill:black legs:black",
  red_necked_avocet:
    "wader white white head:#94472a neck:#94472a ring:white wing:white coverts:black shoulder:white backstreaks:black primaries:black tail:white bill:black,upturned,1.05 lean:5",
  red_wattlebird:
    "jay #77695a #a0937f belly:yellow vent:ivory streaks:ivory,chest streaks:ivory,mantle crown:sepia cheek:pearl earring:red wing:umber,ivory tail:umber,wedge,1.1 tailtip:white bill:black,curved,1.15 eye:red legs:flesh on:blossom,rose",
  red_winged_parrot:
    "parrot #5fc244 #79cf4c mantle:#20302e rump:blue scapulars:#20302e wing:forest coverts:red tail:green,square,.95 tailtip:yellow bill:#f0683a,parrot,.75 eye:brick",
  regent_bowerbird:
    "thrush black black crown:gold nape:gold hindneck:gold forecrown:orange wing:gold coverts:black primaries:black flash:gold tail:black,square,.8 bill:gold eye:yellow legs:soot on:berries,blue",
  royal_spoonbill:
    "ibis white white muzzle:black loral:yellow crest:white,mane band:cream wing:white primaries:ivory tail:white bill:black,spoon legs:black eye:crimson",
  rufous_banded_honeyeater:
    "warbler #8c7658 white head:#8b8f96 throat:white band:rust flank:buff wing:umber panel:gold flash:gold tail:umber tailedge:gold bill:black,curved,.85 legs:slate on:blossom,white",
  rufous_night_heron:
    "bittern #b8683a ivory neck:#e2b48a breast:#ecc9a5 head:#e2b48a chin:white crown:black lore:lime crest:white,plume wing:#b06036 bill:black,dagger,.75 eye:yellow,1.2 on:rock",
  rufous_owl:
    "owl #6b4630 #dca264 barring:rust barring:rust,belly barring:rust,breast disc:umber,sepia wing:#6b4630 chequer:tan tail:umber,square,1.25 tailbars:tan eye:yellow bill:silver legs:gold",
  sacred_kingfisher:
    "kingfisher #2a8c88 #f0dcae collar:cream throat:white mask:black loral:buff wing:#2590a8 primaries:cobalt tail:#2a78b8 bill:black,dagger,.72,ash on:post",
  silvereye:
    "warbler #90959a ivory head:#a3b23c throat:#d9dc6a flank:#c9a27c rump:lime goggle:white lore:black wing:#879a38 tail:olive bill:soot,fine,.8 on:berries,orange",
  south_island_robin:
    "robin #55575c #606267 belly:cream keel:cream wing:#4b4a4c tail:soot,square,.85 bill:black eye:sepia,1.1 lean:-12 on:rock,moss",
  southern_cassowary:
    "emu black black neck:#2a62c9 head:#55aee0 shawl:black throatside:cobalt neckbar:scarlet crest:#9c7c54,helmet gular:red shag:black,slate bill:soot,stout,.9 legs:moss",
  spangled_drongo:
    "flycatcher #20242f #20242f spots:#3f9ab5,breast wing:#1f3540,teal tail:#1f2c38,fish,1.2 bill:black,stout,.8 eye:red on:bough",
  splendid_fairywren:
    "wren #2c5ee0 #3a4fd6 crown:#3f8ef0 ear:#7fd4f5 eyeline:black neckbar:black necklace:black wing:#2f7fb5 tail:#2a56c0,round,1.4 bill:black,fine,.75,black legs:soot lean:-18 on:twig",
  spotless_crake:
    "rail #5f4030 #4f5665 head:#4f5665 neck:#4f5665 barring:white,vent wing:#5f4030 bill:black,plain,1.15 eye:red,1.2 ring:red legs:rose",
  stubble_quail:
    "quail #8a7052 cream streaks:black streaks:cream,mantle face:#dc9a5a throat:#dc9a5a crown:umber brow:white wing:brown,buff wingspots:sepia backstreaks:cream tail:brown,round,.55 bill:slate eye:brick legs:flesh",
  sulphur_crested_cockatoo:
    "parrot white white spray:yellow,cockatoo blush:#faf3cf wing:white primaries:ivory tail:white,square,.75 bill:soot,parrot legs:soot",
  superb_lyrebird:
    "fowl #6a5a4c #7c7672 throat:brown ring:slate wing:#7a5236 train:rust,lyre,silver bill:black,plain,1.1 legs:soot sing look:-14",
  tawny_frogmouth:
    "frogmouth #8d8880 #aca69c dots:pearl,body streaks:sepia,body brow:pearl wing:#7d776e,ash wingspots:sepia tail:#7d776e,wedge tailbars:sepia bill:#6f675c,frog,1.2 look:-8",
  tui: "jay #1f3a3e #232a30 mantle:bronze streaks:white,hindneck poi:white wing:#1f5560,teal bar:white scapulars:bronze tail:#1f3345,round,.9 bill:black,curved,1.15 on:blossom,gold",
  wedge_tailed_eagle:
    "eagle #332a27 #2e2725 nape:rust hindneck:rust wing:#332a27,umber coverts:brown tail:#2e2725,wedge,1.45 bill:ivory cere:cream legs:cream eye:brown",
  welcome_swallow:
    "swallow navy pearl throat:rust bib:rust forehead:rust lore:black scapulars:#2b4590 wing:#33374a tail:#33374a,fork,1.55 lean:-10 on:twig",
  white_bellied_sea_eagle:
    "eagle #7c848f white head:white neck:white wing:#76808c,silver primaries:soot tail:white,wedge,.85 bill:slate cere:silver legs:cream on:rock",
  white_breasted_woodswallow:
    "swallow #565a63 white head:#5d6470 neck:#5d6470 bib:#5d6470 rump:white wing:#50545e tail:soot,square,.85 bill:#a5c3e0,cone,1.15 billtip:black lean:-18 on:bough",
  white_faced_heron:
    "heron #8895a5 #a3abb5 neck:#8f9baa band:mauve face:white wing:#8290a1 primaries:slate plumes:mauve bill:soot,dagger,1.05 legs:gold eye:ivory on:grass",
  willie_wagtail:
    "wagtail black white head:black neck:black band:black loral:white wing:#33302f tail:black,spread,.85 lean:18 on:post",
  wrybill:
    "plover #a3a8aa white lowband:black forehead:white brow:white lore:grey wing:#9aa0a3 bill:black,curved,1.3 legs:moss on:rock,silver",
};
