// Water birds, mostly as breeding males. Model-labelled; species.js has the notation.

/** @type {Record<string, string>} */
export const WATER_BIRDS = {
  american_avocet:
    "wader white white head:#dc9c68 neck:#dc9c68 band:peach muzzle:ivory wing:black panel:white scapulars:white coverts:black tail:white bill:black,upturned",
  american_bittern:
    "bittern tan cream streaks:rust,foreneck streaks:rust crown:brown brow:buff malar:black wing:brown,buff wingspots:umber bill:horn legs:lime look:-38 lean:-14",
  american_coot:
    "duck #4a4e57 #565a63 head:black neck:black vent:white bill:white,spike,1.1 billtip:pearl shield:chestnut eye:red tail:soot,round,.7 reeds",
  american_oystercatcher:
    "plover umber white head:black neck:black band:black ring:red eye:yellow bar:umber bill:#e8482a,probe,.85 legs:pink look:10 on:rock",
  american_white_pelican:
    "pelican white white lore:gold wing:white primaries:black tail:white bill:#f3a93c,pouch,1,orange",
  american_woodcock:
    "snipe taupe #dcae78 head:sand crown:sepia stripe:sand eyeline:umber wing:brown,buff scapulars:grey wingspots:sepia backstreaks:sepia tail:rust,round,.7 tailband:black eye:sepia,1.3 bill:flesh legs:flesh",
  anhinga:
    "cormorant black black wing:black,silver coverts:pearl wingspots:white backstreaks:white ring:teal tail:black,keel,1.4 tailtip:sand bill:gold,dagger,1.1 eye:red legs:horn on:bough",
  atlantic_puffin:
    "puffin black white head:black neck:black face:ivory eyeline:silver billplate:slate bill:#ea5a2a",
  barrows_goldeneye:
    "duck black white head:#30264f chest:white spur:black stern:black teardrop:white wing:black wingspots:white bill:black,duck,.7 eye:gold",
  black_bellied_whistling_duck:
    "whistler chestnut black chest:#a85a34 neck:ash head:ash crown:brown ring:white wing:chestnut coverts:ivory shoulder:chestnut primaries:black tail:black bill:#ee6a60",
  black_crowned_night_heron:
    "bittern #24323f ivory neck:ivory head:white crown:#24323f crest:white,plume wing:#a8b0b8 shoulder:#a8b0b8 eye:red,1.25 on:bough bill:black,dagger,.75",
  black_necked_stilt:
    "wader black white cap:black loral:white wing:black tail:pearl bill:black,needle,1.05 legs:#ee8090 eye:crimson lean:-8",
  black_skimmer:
    "tern black white cap:black forehead:white hindneck:black wing:black tail:white,notch bill:red,skimmer,1.3 blade:black legs:red",
  black_tern:
    "flier slate black head:black neck:black vent:white wing:grey tail:grey,notch,.8 bill:black,dagger,.6 look:14",
  brant:
    "goose #6a5e53 pearl flank:ash head:black neck:black chest:black stern:white streaks:white,collar wing:umber,taupe tail:black bill:black,duck,.65",
  brown_pelican:
    "pelican #8a8782 umber neck:white hindneck:chestnut head:white crown:lemon wing:grey,pearl primaries:sepia bill:#c9a78c,pouch,1,bronze eye:ivory",
  canada_goose:
    "goose #86735c #bfae96 chest:#e0d6c2 flank:#a8957a stern:white head:black neck:black chinstrap:white wing:#75624c,sand tail:black",
  canvasback:
    "duck ivory ivory chest:black stern:black head:chestnut neck:chestnut muzzle:umber wing:pearl primaries:grey tail:black bill:black,duck,1.15 eye:red reeds",
  clarks_grebe:
    "grebe soot white flank:grey head:white crown:black hindcrown:black eye:red wing:slate",
  common_loon:
    "diver black white flank:black belly:black head:#1d2b2c neck:#1d2b2c streaks:white,collar wing:black backstreaks:white shoulder:soot bill:black,dagger,.72 eye:red chequer:white tail:black",
  common_merganser:
    "diver black white chest:white neck:#173f33 head:#173f33 stern:grey wing:white primaries:black shoulder:white tail:grey bill:red",
  double_crested_cormorant:
    "cormorant black black chin:orange lore:orange crest:black,wispy wing:#3d382f,black eye:teal",
  forsters_tern:
    "flier pearl white neck:white cap:black wing:#d3d9de primaries:silver tail:pearl,fork,1.4 bill:orange,dagger,.68 billtip:black look:14",
  franklins_gull:
    "gull white #fbeeea head:black ring:white scapulars:slate wing:#76828f primaries:black mirrors:white tail:white bill:crimson,gull,.85 legs:crimson on:sand",
  great_blue_heron:
    "heron #7d8fa5 #8794a3 neck:#aaa3a6 streaks:soot,foreneck head:white brow:black crest:black,plume shoulder:soot thighs:rust primaries:slate plumes:pearl legs:taupe",
  great_egret:
    "heron white white lore:lime wing:white primaries:ivory tail:white,spiky,1.4 legs:black on:marsh",
  green_heron:
    "bittern #35605a grey neck:#84402f breast:#84402f head:#84402f streaks:white,foreneck chin:white crown:#1f4540 loral:yellow wing:#35605a,sand legs:orange lean:16 on:bough",
  hooded_merganser:
    "diver black #b5733f chest:white spur:black head:black neck:black crest:black,hood sail:white wing:black,pearl tail:umber,spiky,1.3 bill:black,saw,.75 eye:gold",
  killdeer:
    "plover #977b58 white collar:white necklace:black lowband:black forecrown:black forehead:white brow:white moustache:sepia eye:crimson rump:cinnamon tail:cinnamon,round,1.15 tailband:black",
  king_rail:
    "rail brown #c97d42 belly:umber barring:white,belly ear:grey chin:ivory loral:buff wing:brown,buff coverts:rust backstreaks:sepia look:8",
  mallard:
    "duck #a39a8c #d3d3cd chest:#6e3d2c neck:#17704a neckring:white head:#17704a stern:black wing:#968d80 panel:cobalt tail:white bill:#e6c53c reeds",
  northern_shoveler:
    "duck soot #a4502a chest:white stern:black head:#1b5142 neck:#1b5142 wing:soot,pearl coverts:#8fb6da panel:green tail:white bill:black,shovel eye:gold reeds",
  pied_billed_grebe:
    "diver #7b6a57 #a58f70 stern:white head:taupe chin:black ring:white bill:ivory,stout,.66 billband:black tail:taupe,round,.6 reeds",
  purple_gallinule:
    "rail #3e7f62 #4a3fa5 head:#4a3fa5 neck:#4448b0 vent:white wing:#4b8754 shoulder:teal bill:red,stout,.85 billtip:yellow shield:sky legs:yellow eye:red",
  red_breasted_merganser:
    "diver black silver chest:#b5835a spots:sepia,chest neck:#1a3d36 neckring:white head:#1a3d36 crest:#1a3d36,wispy wing:black coverts:white panel:white tail:grey bill:#e2502e,saw,1.1 eye:red",
  ring_billed_gull:
    "gull white white scapulars:silver wing:#b3bdc6 primaries:black mirrors:white tail:white billband:black eye:lemon on:post",
  roseate_spoonbill:
    "ibis pink pink neck:white head:#cfd6ac wing:#f19aaa shoulder:#d9405e bar:#d9405e tail:orange bill:#b9b5a0,spoon eye:red legs:rose look:8",
  ruddy_duck:
    "duck #a8492a #b05530 vent:white head:black cheek:white chin:white wing:#97432a tail:sepia,spiky,1.45 bill:#5db4ec,duck,.9 reeds",
  sandhill_crane:
    "crane #a3a6a8 #adb0b1 cheek:white chin:white forecrown:red lore:red wing:#9c9c9a,tan wingspots:tan tail:grey,spiky",
  snowy_egret:
    "heron white white lore:yellow crest:white,wispy plumes:white wing:white primaries:ivory tail:white,spiky bill:black,dagger legs:black,yellow lean:8 on:sand",
  spotted_sandpiper:
    "plover #93805f white spots:sepia brow:white eyeline:umber wingspots:umber bill:orange,probe,.52 billtip:sepia legs:horn lean:14 on:rock",
  trumpeter_swan: "swan white white lore:black wing:white primaries:ivory tail:white,spiky",
  white_faced_ibis:
    "ibis #6f3028 #73342b muzzle:white lore:rose ring:rose wing:#33604f,plum shoulder:plum eye:red legs:crimson",
  whooping_crane:
    "crane white white crown:crimson moustache:black lore:black wing:white primaries:black tail:white,spiky bill:horn legs:black on:shallows",
  willet:
    "wader #9a9283 ivory neck:#b5ae9f barring:taupe,breast barring:taupe,flank loral:white ring:white wingspots:umber flash:white primaries:black bill:slate,probe,.85 legs:grey on:sand",
  wilsons_snipe:
    "snipe umber white breast:sand head:buff streaks:umber,breast barring:umber,flank crown:sepia stripe:cream eyeline:umber moustache:brown wing:umber,buff backstreaks:cream tail:rust tailband:black on:marsh",
  wood_duck:
    "duck #2c3a3a #dcc088 chest:#7a2f30 dots:white,chest spur:white stern:plum neck:#26304a neckring:white head:#26304a crown:forest throat:white crest:forest,mane piping:white ring:red wing:navy,teal tail:forest,round,1.05 bill:#e4533a,duck,.8 eye:red",
  wood_stork:
    "ibis white white neck:#77716c dots:soot,neck head:#5b5653 forecrown:black wing:white primaries:black tail:black bill:#8c7c66,heavy legs:soot look:12 lean:-10",
};
