# Days, times, lengths, names, phone numbers and addresses. Model-written, and no real person's.
weekday: 6* (Monday|Tuesday|Wednesday|Thursday|Friday|Friday|Saturday|Saturday|Sunday) / (mon|tue|tues|wed|weds|thu|thurs|fri|sat|sun)
month: 4* (January|February|March|April|May|June|July|August|September|October|November|December) / (Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sep|Sept|Oct|Nov|Dec)
day: |
  8* <weekday> / 5* (next|this|this coming) <weekday> / 5* (tomorrow|tomorrow|today|the day after tomorrow|tonight|tmrw) / 5* {dom} <month> / 5* <month> ({dom}|{nth_day}) / 3* {nth_day} <month> / 3* the {nth_day} of <month> / 5* the {nth_day}
  2* <weekday> (the {nth_day}|{dom} <month>|<month> {nth_day}|the {nth_day} of <month>) / {dom} <month> {year} / <month> {dom}, {year} / {dd}/{mm}(/{year}|) / {mm}/{dd}(/{year}|) / {year}-{mm}-{dd} / 0.3* {dd}.{mm}.{year} / the {nth_word}( of <month>|) / 0.5* <month> (the |){nth_word}
  <weekday> (next week|this week|week|after next) / (a week|two weeks|{few} days) from (today|now|tomorrow|<weekday>) / the {nth_day} of (next|this) month / 0.5* next week (on |)<weekday> / 0.7* (this|next) weekend / 0.5* (christmas eve|new year's eve|christmas day|boxing day|valentine's day|new year's day) / 0.5* the (first|second|last) <weekday> (of|in) <month>
days: 4* {first} (to|until|till|-|through) {second} {month} / 3* {month} {first} (to|-|through|until) {second} / 2* {first}-{second} {month} / 2* the {nth} (to|until|till) the {to}( of {month}|) / 2* {first} {month} (to|until|-) {second} {month} / {month} {first} to {month} {second} / 2* <weekday> (to|until|till|through) <weekday>
clock: |
  6* {hour}( |)(pm|pm|am) / 4* {hour}(:|:|.)(15|30|30|45|00)( |)(pm|am|pm) / 4* {hour24}:(00|15|30|45|10|20) / {hour}:(15|30|45) / {hour} o'clock / (noon|midday|12 noon) / (half past|quarter past|quarter to|half) <hour word> / <hour word> (pm|am|o'clock|thirty|fifteen) / ({hour}|<hour word>) in the (morning|afternoon|evening) / 0.3* {hour} (p.m|a.m) / 0.3* {hour24}h(30|00|)
loose date: |
  5* in {few} days / 2* in (a week|two weeks|a fortnight|3 weeks|a month) / 2* (next week|next month|this week|the week after next) / (sometime |)in <month> / (early|mid|late|the end of) <month> / <weekday> or <weekday> / 0.5* any day (but|except) <weekday> / 0.5* (asap|as soon as possible) / {few} <weekday>s from now
loose time: (in the |)(morning|afternoon|evening) / (after lunch|first thing|lunchtime|after work) / (after|before) {hour}(pm|am| pm|) / between {hour} and {hour}(pm|) / {hour}ish / {hour} or {hour}(pm|)
hour word: (one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)
bare clock: 3* {hour} / <hour word> / 0.5* {hour}(30|15|45)
length in nights: 10* {few} nights / 2* (one|1|a|a single) night / {few} days / 2* ((a|one|1) week|(two|2|three) weeks) / 0.5* (a fortnight|a couple of nights|the weekend)
length in days: 10* {few} days / 2* (one|1|a|a single) day / 2* ((a|one|1) week|(two|2|three) weeks) / 0.7* (a fortnight|a couple of days|the weekend|the day|a month)
length in hours: 8* (2|3|4|5|6|two|three|four) (hours|hours|hrs) / 3* (an|one|1) hour / (half an hour|an hour and a half|90 minutes|a couple of hours|1.5 hours|2h|45 minutes)
length in minutes: 6* (15|20|30|45|60|90|thirty|twenty|forty five) (minutes|mins|min) / 2* (an hour|half an hour|2 hours|an hour and a half)
person name: |
  12* <first name> <surname> / 3* <first name> / 2* (Mr|Mrs|Ms|Dr|Miss|Mr.|Prof) (<first name> |)<surname> / <surname> / <first name> <first name> <surname> / <first name> <surname>-<surname> / 0.5* <first name> (A|J|M|K|R)(.|) <surname> / 0.5* (A|J|M|K|R|T)(.|) <surname>
  <first name> (<first name> |)(van|de|von|van den|de la|bin|al|da|di|del) <surname> / 2* <first name> <coined> / <coined> <surname> / 2* <first name> {value_word} / 0.5* {value_word} <surname>
first name: |
  6* (James|Olivia|Liam|Sophie|Noah|Chloe|Jack|Hannah|Ben|Lucy|Sam|Kate|Dave|Sarah|Mike|Jo|Pete|Liz|Rachel|George|Helen|Daniel|Megan|Chris|Laura|Steve|Karen|Alex|Ruth|Tony|Zoe|Ian|Nina|Greg|Tess|Owen)
  6* (Priya|Arjun|Wei|Mei Ling|Hiroshi|Yuki|Min-jun|Fatima|Mohammed|Aisha|Omar|Chinedu|Ngozi|Kwame|Thabo|José|María|Lucía|João|Søren|Björn|Agnieszka|Piotr|Dmitri|Olga|Siobhán|Niamh|François|Amélie|Giulia|Mehmet|Zeynep|Nguyen|Anh|Tariq|Leila|Ravi|Sanjay|Ewa|Kofi|Ines|Yusuf|Aroha|Mateo|Noor|Jean-Luc|Oluwaseun|Xin)
  2* (April|May|June|August|Summer|Autumn|Dawn|Rose|Hope|Grace|Will|Mark|Bill|Pat|Sue|Rob|Art|Max|Penny|Amber|Ruby|Sky|River|Hunter|Chase|Faith|Joy|Frank|Rich|Sandy|Tuesday|Friday|Monday|Paris|Holly|Guy|Miles|Grant)
surname: |
  6* (Smith|Jones|Taylor|Wilson|Davies|Evans|Clarke|Robinson|Thompson|Walker|Hughes|Murphy|O'Brien|McDonald|Campbell|Miller|Anderson|Harris|Bennett|Fletcher|Reid|Jenkins|Doyle|Barnes|Watts|Pearce|O'Neill|MacLeod)
  6* (Patel|Singh|Khan|Chen|Wang|Li|Kim|Park|Tanaka|Sato|Tran|Adeyemi|Mensah|Dlamini|García|Rodríguez|Silva|Müller|Schmidt|Kowalski|Novak|Ivanova|Rossi|Dubois|Yilmaz|Haddad|Cohen|Papadopoulos|Johansson|Ng|Wu|Fernandes|Rahman|Nair|Abdi|Horvat|Eze)
  3* (Brown|Green|White|Black|Gray|Young|Long|Short|Little|Price|Day|Knight|Weeks|March|Winter|Hill|Field|Stone|Rivers|Brooks|Hall|Church|King|Cook|Baker|Bell|Best|Good|Love|West|North|Rich|Strong|Booker|Noon|House|Street|Banks|Free|Early|Large|Still|More)
phone number: |
  4* 07700( |)900### / 2* 0(1632 960|20 7946 0|113 496 0|161 496 0)### / 2* +44( |)7700( |)900### / 3* ###(-| |.)555-01## / 2* «###» 555-01## / +1 ### 555 01## / 2* 0########## / ########## / +## ### ### #### / +## «0» ### ####### / 0# ## ## ## ## / 04## ### ### / 555-01## / 00## ### ###### / +91 ##### ##### / 0.3* 01632 960### (ext|x) ##
email address: (<first name>(.|_|)<surname>|<first name>{dozens}|(a|j|m|k)(.|)<surname>|<coined>|info|<surname>.family|<first name>+(shop|trips))@(example.com|example.org|example.net|mail.example|post.example.co.uk|<coined>.example)
