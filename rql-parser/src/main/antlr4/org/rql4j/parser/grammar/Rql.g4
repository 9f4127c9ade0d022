// RQL query text.
//
// No decision looks more than two tokens ahead, so parsing takes linear time and ANTLR's shared
// caches stay small whatever text comes in.
grammar Rql;

// Tokens that depend on their place. Tokenizer makes them from NAME, '(', '[' and '='.
tokens {
  // After '|'. FIRST is also spelt `limit`; AGGREGATE is sum, min, max, avg or median.
  WHERE, SELECT, SORT, FIRST, SKIP_, COUNT, DESCRIBE, GET, AGGREGATE, DISTINCT, RECURSE, GROUP_BY,
  JOIN, SET, CALL,
  // Any other built-in stage. It takes operands and options, so it needs no rule of its own.
  PLAIN_STAGE,
  // After an operand.
  ASC, DESC, AS, ON, LEFT, CONTAINS, STARTS_WITH, ENDS_WITH, MATCHES,
  // A '(' or '[' that continues an operand. Where commas are optional it has to touch the operand.
  CALL_OPEN, INDEX_OPEN,
  // The '=' of an alias, an option, a join or an assignment.
  ASSIGN
}

query : ';'* source=operand ('|' stages+=stage)* ';'* EOF ;

stage
  : WHERE predicate=expression                                 # whereStage
  | SELECT (all='*' | fields+=field) (','? fields+=field)*     # selectStage
  | SORT keys+=sortKey (','? keys+=sortKey)*                   # sortStage
  | FIRST n=NUMBER?                                            # firstStage
  | SKIP_ n=NUMBER                                             # skipStage
  | COUNT                                                      # countStage
  | DESCRIBE                                                   # describeStage
  | GET value=operand                                          # getStage
  | AGGREGATE value=operand                                    # aggregateStage
  | DISTINCT key=operand?                                      # distinctStage
  | RECURSE (items+=item (','? items+=item)*)?                 # recurseStage
  | GROUP_BY fields+=field (','? fields+=field)*               # groupByStage
  | JOIN name=NAME ASSIGN source=operand
      ON condition=expression left=LEFT?                       # joinStage
  | PLAIN_STAGE (items+=item (','? items+=item)*)?             # plainStage
  | SET assignments+=assignment (',' assignments+=assignment)* # setStage
  | CALL method=operand                                        # callStage
  | parts+=NAME ('.' parts+=NAME)+
      (items+=item (','? items+=item)*)?                       # extensionStage
  ;

field      : alias=NAME ASSIGN value=operand | value=operand (AS alias=NAME)? ;
item       : (option=NAME ASSIGN)? value=operand ;
sortKey    : value=operand direction=(ASC | DESC)? ;
assignment : target=operand ASSIGN value=expression ;

// Chains are loops here, so only nesting costs stack. The planner groups `? :` to the right.
expression  : head=disjunction ('?' thens+=expression ':' tail+=disjunction)* ;
disjunction : head=conjunction (OR tail+=conjunction)* ;
conjunction : head=negation (AND tail+=negation)* ;
negation    : nots+=NOT* value=comparison ;

comparison
  : left=sum
    ( op=('==' | '=' | '!=' | '<' | '<=' | '>' | '>=' | CONTAINS | STARTS_WITH | ENDS_WITH | MATCHES)
        right=sum
    | negated=NOT? op=IN right=sum
    | op=IS negated=NOT? type=(NULL | NAME | STRING)
    )?
  ;

sum     : head=product (ops+=('+' | '-') tail+=product)* ;
product : head=signed (ops+=('*' | '/' | '%') tail+=signed)* ;
signed  : signs+='-'* value=operand ;

operand : head=atom suffixes+=suffix* ;

atom
  : (NUMBER | STRING | TRUE | FALSE | NULL | '$' | META | PARAMETER)
  | NAME args=arguments?
  | '(' inner=expression ('|' stages+=stage)* ')'
  | '[' elements=expressions? ']'
  | '{' members=entries? '}'
  ;

suffix
  : '.' (name=META | name=NAME args=arguments?)
  | INDEX_OPEN index=expression ']'
  ;

arguments   : CALL_OPEN values=expressions? ')' ;
expressions : values+=expression (',' values+=expression)* ;
entries     : values+=entry (',' values+=entry)* ;
entry       : key=(NAME | STRING | META) ':' value=expression ;

AND   options { caseInsensitive = true; } : 'and' | '&&' ;
OR    options { caseInsensitive = true; } : 'or' | '||' ;
NOT   options { caseInsensitive = true; } : 'not' | '!' ;
IN    options { caseInsensitive = true; } : 'in' ;
IS    options { caseInsensitive = true; } : 'is' ;
NULL  options { caseInsensitive = true; } : 'null' ;
TRUE  options { caseInsensitive = true; } : 'true' ;
FALSE options { caseInsensitive = true; } : 'false' ;

PIPE : '|' ;  SEMICOLON : ';' ;  COMMA : ',' ;  DOT : '.' ;  QUESTION : '?' ;  COLON : ':' ;
PAREN_OPEN : '(' ;  LIST_OPEN : '[' ;  OBJECT_OPEN : '{' ;
PAREN_CLOSE : ')' ;  LIST_CLOSE : ']' ;  OBJECT_CLOSE : '}' ;
EQ : '==' ;  SINGLE_EQ : '=' ;  NE : '!=' ;  LT : '<' ;  LE : '<=' ;  GT : '>' ;  GE : '>=' ;
PLUS : '+' ;  MINUS : '-' ;  STAR : '*' ;  SLASH : '/' ;  PERCENT : '%' ;

ITEM      : '$' ;
META      : '$' WORD ;
PARAMETER : '@' WORD ;
NAME      : WORD | '`' ~'`'* '`' ;
NUMBER    : [0-9]+ ('.' [0-9]+)? ([eE] [+-]? [0-9]+)? ;
STRING    : '"' ('\\' . | ~["\\])* '"' | '\'' ('\\' . | ~['\\])* '\'' ;
SPACE     : [ \t\r\n]+ -> skip ;

// Mistakes are tokens too, so that each gets a message of its own.
SUFFIXED_NUMBER : NUMBER [A-Za-z_] [A-Za-z0-9_]* ;
STRAY           : . ;

fragment WORD : [A-Za-z_] ([A-Za-z0-9_] | '-' [A-Za-z_])* ;
