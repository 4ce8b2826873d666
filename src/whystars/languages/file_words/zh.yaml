headers:
  review: 评论, 評論, 点评, 點評, 短评, 意见, 反馈, 回饋, 留言
  review rating: 评价, 評價
  text: 內容, 正文, 文本
  description: 描述
  title: 标题, 標題
  rating: 评分, 評分, 星级, 星級, 打分, 分数, 分數, 得分, 星数
  overall: 总体, 總體, 综合, 綜合, 整体, 整體
  satisfaction: 满意度, 滿意度, 满意, 滿意
  recommend: 推荐, 推薦
  date: 日期, 时间, 時間
  created: 发布, 發布, 发表, 發表, 创建, 提交
  updated: 更新, 修改
  number: 编号, 編號
  name: 名字, 名稱
  product: 产品, 產品, 应用, 电影
  store: 门店, 門市, 店铺, 商家, 酒店, 飯店, 餐厅, 餐廳, 品牌, 公司
  location: 城市, 地区, 类别, 分类, 型号
  customer: 用户, 用戶, 使用者, 昵称, 暱稱, 作者, 客户, 顾客, 买家, 会员, 姓名, 评论者, 评论人
  reply: 回复, 回覆
  total: 合计, 总计
  count: 点赞, 按讚, 有用, 数量, 评论数
  language: 语言, 語言
  translation: 翻译, 翻譯
  version: 版本
  pros: 优点, 優點
  cons: 缺点, 缺點, 不足, 不满意, 不滿意
  improve: 改进, 改進
  why: 为什么, 為什麼, 原因
ratings:
  good: 满意, 滿意, 好, 好评, 好評, 推荐, 推薦, 正面
  bad: 不满意, 不滿意, 差, 不好, 差评, 差評, 不推荐, 不推薦, 负面, 負面
  very: 非常, 很, 十分
  somewhat: 比较, 比較, 较
  not very: 不太
  neutral: 一般, 中评, 中評, 还行, 中立
  excellent: 极好, 力荐
  yes: 是
  no: 否
  stars: 分, 颗星, 顆星
  of: 最多, 满分, 滿分
non_answers: >-
  无, 無, 没有, 沒有, 暂无, 暫無, 没, 没有了, 无意见, 没意见, 沒意見, 没有意见, 无评论, 暂无评论, 不知道, 不清楚, 无可奉告,
  此用户没有填写评价, 此用户没有填写评论, 此用户未填写评价内容, 该用户未填写评价, 用户未填写评价, 评价方未及时做出评价 系统默认好评,
  此用户未及时填写评价内容 系统默认好评, 系统默认好评, 默认好评
nothing_to_name: 暂时没有, 暂时没发现, 没有缺点, 还没发现, 暫時沒有
anonymous: google 用户, google 使用者
reply_openings: 尊敬的, 亲爱的, 感谢您
translation_follows: 由 google 提供翻译, 由 google 提供翻譯, 由 google 翻译
original_follows: 原始评论, 原始評論
