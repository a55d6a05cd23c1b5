"""Queries that mean the same here and in CQP, for a corpus with Brown's tags and `<text id year>`."""

TIMED = r"""
[lemma="power"]
[word=".*ness"]
[lemma="take"][]{0,3}[word="account"] within s
[word="of"][word="the"]
[pos="JJ"][lemma="plan"]
[pos="JJ"][pos="NN"]
[word="the"][word="best"][pos="NN"]
[pos="AT"][pos="JJ"][pos="JJ"][pos="NN"]
[word="the"]
[word="house"%c]
[word="un.*able"]
[word="[A-Z][a-z]+[A-Z].*"]
[lemma="river"][pos="IN"][pos="AT"]
[pos="AT"][pos="NN"][pos="IN"][lemma="river"]
[pos="IN"][pos="AT"][pos="NN.*"][pos="IN"]
[pos="AT"]?[pos="JJ"]*[pos="NN"]
[pos="NN"][]{0,3}[pos="VBD"] within s
<s>[pos="PPS"][pos="VBD"]
a:[pos="NN"][pos="IN"]b:[pos="NN"] :: a.lemma = b.lemma
[pos="JJ"][lemma="man"] :: match.text_year = "18.*"
""".strip().split("\n")

_OTHERS = r"""
[word="Power"]
[lemma="go|come|run"]
[word="colou?r.*"]
[word=".*iz(e|es|ed|ing)"]
[word=".*tion.*al"]
[word="\d+"]
[word="\w{15,}"]
[word="[[:upper:]]{3,}"]
[word="(.)\1.*"]
[word="the"%c & word!="the"]
[word="café"%d]
[word="."%l]
[word="\?|!"]
[word="&"]
[word="don't"]
[pos="--"]
[lemma="--"]
[pos="NN.*" & !(word=".*s")]
[pos="VB" | pos="VBD" & lemma="s.*"]
[!(pos="NN" | pos="AT") & word="a.*"]
[pos="JJ" -> word="g.*"][lemma="idea"]
[word!=lemma & pos="NN"]
[word=lemma][word="States"]
"of" "the"%c [pos="NN"]
"as" [] "as" within s
[pos="JJ"]{2}[pos="NN"]
[pos="JJ"]{2,}[pos="NNS"]
[pos="JJ"]+
[pos="NN"]{2,3}
[pos="RB"]*[pos="JJ"]+[pos="NN"]+
[pos="AT"][pos="JJ"]?[pos="NN"][word="of"]
([pos="JJ"][word=","])+[pos="JJ"][pos="NN"]
([word="in"][word="fact"]|[word="of"][word="course"])[word=","]
([word="he"]|[word="she"]|[word="they"])[pos="MD"][pos="VB"]
[word="not"][word="only"][]*[word="but"][word="also"]? within s
[word="either"][]+[word="or"] within s
[word="neither"][]*[word="nor"]
[word="if"][]{2,8}[word="then"]
[]{0,2}[lemma="river"]
[][lemma="river"][]
[lemma="river"][]{0,40}[lemma="bank"] within text
[lemma="war"][]*[lemma="peace"] within 10
[word="\."][word="The"]
[word="\."][]{1,3}[pos="NN"]
[pos="NN"][pos!="NN"]{1,2}[pos="NN"] within s
[word="the"][pos!="NN.*"]*[pos="NN.*"] within s
[pos="IN"]([pos="AT"]|[pos="PP\$"])?([pos="RB"]?[pos="JJ"])*[pos="NNS?"]
<s>[word="But"]
<s>[]{0,2}[word="however"]
[pos="IN"][word="\."]</s>
[pos="NN"]</s>
[word="\?"]</s><s>[pos="WDT|WRB"]
<s>[]{2,4}</s>
<s>[pos="PPS"][]*[word="!"]</s>
<s>[]*[lemma="river"][]*</s>
<text>[pos="AT"]
[]</text>
[]</text><text>[word="The"]
<text_year="1900">[][]
<s>[pos="AT"][pos="NN"] within text
[word="The" & lbound(s)]
[pos="NN" & rbound(s)]
[lemma="power" & _.text_year="19[0-4]."]
[lemma="power"] :: int(match.text_year) >= 1950
[lemma="power"] :: match.text_id = "t1.*" & match.text_year != "1900"
[pos="AT"]@[pos="JJ"][lemma="man"]
a:[pos="NN"][word="by"]b:[] :: a.word = b.word
a:[pos="JJR"][word="and"][word=a.word]
a:[]b:[] :: a.word = b.word
a:[pos="NN"][word="of"]b:[pos="NNS?"] :: a.lemma != b.lemma
a:[pos="VBD"][]{1,5}b:[pos="VBD"] :: a.word = b.word within s
a:[pos="JJ"]?[lemma="house"] :: a.word = "o.*" | !a
a:[lemma="man"][]*b:[lemma="woman"] :: distabs(a, b) > 3 within s
(?longest)[pos="JJ"]+
(?longest)[pos="AT"][pos="JJ|NN"]+
(?shortest)[pos="AT"]?[pos="JJ"]*[pos="NN"]
(?traditional)[pos="AT"]?[pos="JJ"]*[pos="NN"]
(?longest)[word="the"][]{0,4}[pos="NN"]
(?shortest)[word="the"][]{0,9}[word="of"]
[pos="JJ"][pos="NN"][:pos!="NN":]
[pos="NN"][]{0,30}[pos="NP"][]{0,30}[word="!"]
[pos="AT"][]{70}[lemma="river"]
"very"+ "good"
"in" "the" ("house"|"home")
[]<text>
"!"<s>[]*</s>
"\."[]?<s> within text
"\."<s>[:pos="AT":]
[]</text>[:pos="AT":] within s
[lemma="war"][]*[lemma="peace"] within 2 s
""".strip().split("\n")

ALL = [*TIMED, *_OTHERS]
