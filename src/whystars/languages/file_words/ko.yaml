headers:
  review: 리뷰, 후기, 상품평, 한줄평, 감상평, 구매평, 의견
  review rating: 평가
  comment: 댓글, 코멘트
  text: 내용, 본문, 텍스트
  description: 설명
  title: 제목
  rating: 별점, 평점, 점수
  overall: 전체, 종합, 전반적
  satisfaction: 만족도, 만족
  recommend: 추천
  date: 날짜, 일자, 일시, 시간, 타임스탬프
  created date: 작성일, 등록일, 게시일, 작성일자, 등록일자, 작성일시, 등록일시
  created: 작성, 등록
  updated date: 수정일, 수정일자, 수정일시
  id: 아이디
  number: 번호
  name: 이름
  product: 상품, 제품, 영화, 앱
  store: 매장, 지점, 가게, 식당, 호텔, 숙소, 업체, 브랜드, 회사
  location: 지역, 카테고리, 옵션
  customer: 작성자, 사용자, 고객, 닉네임, 회원, 구매자
  reply: 답글, 사장님, 판매자 답변, 개발자 답변
  answer: 답변, 응답
  average: 평균
  total: 합계
  count: 좋아요, 추천수, 도움, 공감, 조회수, 리뷰수
  language: 언어
  translation: 번역
  version: 버전
  pros: 장점, 좋았던 점, 좋은 점, 만족한 점
  cons: 단점, 아쉬운 점, 아쉬웠던 점, 불편한 점, 불편했던 점, 나쁜 점, 불만
  improve: 개선
  why: 이유
ratings:
  good: 만족, 만족함, 만족한다, 좋음, 좋다, 긍정, 추천, 그렇다
  bad: 불만족, 불만족함, 불만, 나쁨, 나쁘다, 부정, 비추천, 그렇지 않다
  very: 매우, 아주, 전혀
  somewhat: 약간, 다소, 대체로
  neutral: 보통, 보통이다, 중립
  excellent: 최고
  terrible: 최악
  yes: 예, 네
  no: 아니오, 아니요
  stars: 점, 개, 별, 별점, 별표
  holds: 만점에, 중
non_answers: >-
  없음, 없습니다, 없어요, 없다, 없슴, 무, 해당 없음, 해당 사항 없음, 의견 없음, 내용 없음, 특이 사항 없음, 딱히 없음, 딱히 없습니다,
  특별히 없음, 특별히 없습니다, 모름, 모르겠음, 잘 모르겠습니다, 무응답, 아니요, 아니오, 노코멘트, 냉무
nothing_to_name: 단점 없음, 아직 없음, 딱히 없어요, 없는 것 같아요, 없었습니다, 없었음
anonymous: 익명, google 사용자
reply_openings: 안녕하세요 고객님, 고객님, 소중한 리뷰
translation_follows: google 번역 제공
original_follows: 원문, 원본
