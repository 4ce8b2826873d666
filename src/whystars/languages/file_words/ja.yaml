headers:
  review: レビュー, 口コミ, クチコミ, 感想, 意見
  review rating: 評価
  comment: コメント, 自由記述, 自由回答
  text: 本文, 内容, テキスト
  description: 説明
  title: タイトル, 件名, 見出し, 題名
  rating: 評点, 点数, 星, 星の数, スコア, レーティング
  overall: 総合
  satisfaction: 満足度, 満足
  recommend: おすすめ, お勧め, 推奨
  date: 日付, 日時, 年月日, タイムスタンプ
  created date: 投稿日, 作成日, 登録日, 投稿日時, 作成日時, 回答日, 回答日時
  updated date: 更新日, 更新日時
  number: 番号
  name: 名前, 名称
  product: 商品, 製品, アプリ
  store: 店舗, 店名, 支店, ホテル, 施設, 会社, ブランド
  location: 地域, カテゴリ, カテゴリー
  customer: 投稿者, ユーザー, ユーザ, 顧客, ニックネーム, 氏名, レビュアー
  reply: 返信
  answer: 回答
  average: 平均
  total: 合計
  count: 件数, いいね, 参考になった
  language: 言語
  translation: 翻訳
  version: バージョン
  pros: 良い点, 良かった点, よかった点, 長所, メリット
  cons: 悪い点, 悪かった点, 気になる点, 短所, デメリット, 不満
  improve: 改善
  why: 理由
ratings:
  good: 満足, 良い, よい
  bad: 不満, 不満足, 悪い
  very: とても, 非常に, 大変, 大
  somewhat: やや, どちらかといえば
  neutral: 普通, ふつう, どちらでもない, どちらともいえない, どちらとも言えない
  excellent: 最高
  terrible: 最悪
  yes: はい
  no: いいえ
  stars: 星, つ星, 点, つ
  holds: のうち, 満点中, 中
non_answers: >-
  なし, 無し, ナシ, ない, 特になし, 特に無し, 特にない, とくになし, 特にありません, ありません, 特にないです, 特にございません, コメントなし,
  該当なし, 無回答, わからない, わかりません, いいえ, ノーコメント
nothing_to_name: 今のところなし, 今のところありません, 思いつきません, 見当たりません
anonymous: 匿名, google ユーザー, amazon カスタマー, 購入者さん
reply_openings: この度は, このたびは
translation_follows: google による翻訳
original_follows: 原文, 元の言語
